import pytest


@pytest.fixture
def host(host_of):
    return host_of({"ocr.scans": [{"name": "front.png", "text": "Open"}, {"name": "back.png", "text": "Closed"}]})


def test_a_path_that_names_a_scan_gives_its_text(ask):
    assert ask("/ocr/extract", image_path="/photos/back.png")["text"] == "Closed"


def test_any_other_path_gives_every_scan_under_a_header(ask):
    text = ask("/ocr/extract", image_path="sign.jpg")["text"]
    assert text == "--- Document 1: front.png ---\nOpen\n\n--- Document 2: back.png ---\nClosed"


@pytest.mark.parametrize(("scans", "text"), [([{"name": "front.png", "text": "Open"}], "Open"), ([], "")])
def test_fewer_than_two_scans_need_no_header(host_of, scans, text):
    assert host_of({"ocr.scans": scans}).call("/ocr/extract", {}).result["text"] == text
