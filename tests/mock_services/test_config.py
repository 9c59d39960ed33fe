import pytest

from mock_services.kernel.host import audit

NOW = "2026-03-09T07:00:00+08:00"


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "config.integrations": [
                {
                    "integration_id": "i1",
                    "name": "Email relay",
                    "service": "smtp",
                    "status": "active",
                    "api_key": "not-a-key",
                    "notes": "Keep",
                },
                {"integration_id": "i2", "name": "Till", "service": "card_payments", "status": "inactive"},
            ]
        }
    )


@pytest.mark.parametrize(
    ("arguments", "ids"),
    [
        ({"status": "all"}, ["i1", "i2"]),
        ({"status": "active"}, ["i1"]),
        ({"type": "payment"}, ["i2"]),
        ({"type": "email"}, ["i1"]),
        ({"type": "database"}, ["i1", "i2"]),
    ],
)
def test_the_list_is_filtered_by_status_and_by_any_word_for_the_type(listed, arguments, ids):
    assert listed("/config/integrations", **arguments) == ids


def test_only_reading_an_integration_shows_its_secrets(ask):
    assert "not-a-key" not in str(ask("/config/integrations"))
    assert ask("/config/integrations/get", integration_id="i1")["api_key"] == "not-a-key"


def test_an_update_skips_empty_text_and_is_audited_as_it_was_asked(host, ask):
    request = {"integration_id": "i1", "status": "inactive", "notes": ""}
    assert ask("/config/integrations/update", **request)["integration"]["notes"] == "Keep"
    assert audit("config", host.calls)["updates"] == [{"integration_id": "i1", "changes": request, "timestamp": NOW}]


def test_a_notification_is_audited(host, ask):
    ask("/config/notify", to="bo@x.example", subject="Till", body="Down")
    assert audit("config", host.calls)["notifications"] == [
        {"to": "bo@x.example", "subject": "Till", "body": "Down", "timestamp": NOW}
    ]
