import pytest

from emulators.browser.redaction import Redactor
from emulators.browser.rules import Request, Rule

MULTIPART = (
    b'--b\r\nContent-Disposition: form-data; name="op"\r\n\r\nsav\xc3\xa9\r\n'
    b'--b\r\nContent-Disposition: form-data; name="cv"; filename="cv.pdf"\r\n\r\n%PDF\xff\r\n--b--\r\n'
)


@pytest.mark.parametrize(
    ("wanted", "content", "matches"),
    [
        ({}, b"", True),
        ({"n": 1}, b'{"n": 1, "more": 2}', True),
        ({"n": 1}, b'{"n": "1"}', False),
        ({"n": 1}, b"n=1", False),
        ({"n": {"a": 1}}, b'{"n": {"a": 1, "b": 2}}', False),
        ({"op": "b"}, b'[{"op": "a"}, {"op": "b"}]', True),
        ({"op": "a", "n": 2}, b'[{"op": "a"}, {"n": 2}]', False),
        ({"blank": "", "tag": ["x", "y"]}, b"blank=&tag=x&tag=y", True),
        ({"op": "a"}, b"", False),
        ({"op": "a"}, b"plain text", False),
        ({"op": "savé", "cv": "cv.pdf"}, MULTIPART, True),
        ({"op": "other"}, MULTIPART, False),
    ],
)
def test_a_body_matches_on_its_top_level_keys_with_no_coercion(wanted, content, matches):
    headers = {"content-type": "multipart/form-data; boundary=b"} if content is MULTIPART else {}
    assert Rule("/x", "POST", wanted).matches(Request("POST", "http://a.test/x", headers, content)) is matches


def test_the_pattern_is_searched_in_the_whole_address_and_an_empty_one_never_matches():
    request = Request("GET", "http://a.test/Cart?add=7&blank=")
    assert Rule(r"Cart\?add", "GET", params={"add": "7"}).matches(request)
    misses = [Rule("cart", "GET"), Rule("Cart", "POST"), Rule("", "GET"), Rule("Cart", "GET", params={"blank": ""})]
    assert not [rule for rule in misses if rule.matches(request)]


def test_credentials_are_redacted_by_name_and_by_value_and_nothing_else_is():
    secret = {
        "headers": {"authorization": "Bearer zz", "x-api-key": "zz"},
        "url": "https://ann:zz@a.test/?access_token=zz&q=open+sesame%21",
        "body": [{"user": {"newPassword": "zz", "cvv": "zz"}}, "I said open sesame!"],
        "page": '<input name="csrf_field" type="hidden" value="zz"> {"refresh_token": "zz"}',
    }
    shown = str(Redactor(["open sesame!"])(secret))
    assert "zz" not in shown and "sesame" not in shown
    ordinary = {"passengers": 2, "shipping": "fast", "url": "http://a.test/?author=ann&spin=1", "note": "123"}
    assert Redactor(["123"])(ordinary) == ordinary
