import pytest


def deck(*positions):
    slides = [
        {"slide_id": f"s{n}", "deck_id": "d1", "position": position, "title": title}
        for n, (position, title) in enumerate(zip(positions, "ABC", strict=True), 1)
    ]
    slides[1]["elements"] = [{"element_id": "EL-2", "type": "text", "content": "Sales of teapots rose"}]
    return {"slide.decks": [{"deck_id": "d1", "name": "Review", "owner": "Ines Roque"}], "slide.slides": slides}


@pytest.fixture
def host(host_of):
    return host_of(deck(1, 2, 3))


def order(host):
    return "".join(slide["title"] for slide in host.call("/slide/open", {"deck_id": "d1"}).result["slides"])


def test_a_deck_is_found_by_what_its_slides_say(ask):
    [found] = ask("/slide/decks", owner="ines", query="teapot")["decks"]
    assert found["slide_count"] == 3
    assert "Sales of teapots rose" in found["snippet"]


@pytest.mark.parametrize(
    ("action", "arguments", "titles"),
    [
        ("add_slide", {"after_index": 0, "title": "N"}, "NABC"),
        ("add_slide", {"after_index": 1, "title": "N"}, "ANBC"),
        ("add_slide", {"after_index": 3, "title": "N"}, "ABCN"),
        ("duplicate_slide", {"slide_index": 2}, "ABBC"),
        ("delete_slide", {"slide_index": 1}, "BC"),
        ("reorder_slide", {"from_index": 3, "to_index": 1}, "CAB"),
        ("reorder_slide", {"from_index": 1, "to_index": 2}, "BAC"),
        ("set_slide_content", {"slide_index": 3, "title": "N"}, "ABN"),
    ],
)
def test_an_edit_changes_one_slide_and_the_date_of_its_deck(host, ask, action, arguments, titles):
    ask(f"/slide/{action}", deck_id="d1", **arguments)
    assert order(host) == titles
    slide, dated = host.diff()
    assert (slide.table, dated.fields) == ("slide.slides", ["last_modified"])


@pytest.mark.parametrize("positions", [(None, None, None), (1, 1, 1), (1, 2, 3)])
def test_the_order_holds_when_positions_leave_no_gap(host_of, positions):
    host = host_of(deck(*positions))
    for number in range(60):
        host.call("/slide/add_slide", {"deck_id": "d1", "after_index": 1, "title": str(number % 10)})
    assert order(host) == "A" + "9876543210" * 6 + "BC"


@pytest.mark.parametrize("index", [0, 4, -1])
def test_a_slide_that_is_not_there_is_refused_with_the_numbering(ask, index):
    assert "It has 3, numbered from 1" in ask("/slide/get_slide", deck_id="d1", slide_index=index)["error"]


def test_elements_are_added_under_new_ids_and_updated_one_at_a_time(ask):
    slide = {"deck_id": "d1", "slide_index": 2}
    assert ask("/slide/add_element", **slide, type="text", content="Jugs")["element"]["element_id"] == "EL-3"
    ask("/slide/update_element", **slide, element_id="EL-2", content="Cups")
    assert [each["content"] for each in ask("/slide/get_slide", **slide)["elements"]] == ["Cups", "Jugs"]


def test_a_new_deck_has_its_slides_and_takes_them_with_it(host, ask):
    slides = ["Hello", {"title": "Costs", "elements": ["Rent"]}]
    new = ask("/slide/create_deck", name="Pitch", owner="Bo", initial_slides=slides)["deck"]
    assert new["slides"][1]["elements"] == [{"type": "text", "element_id": "EL-1", "content": "Rent"}]
    ask("/slide/delete_deck", deck_id=new["deck_id"])
    assert host.diff() == []


def test_content_that_a_slide_cannot_hold_is_refused_and_not_dropped(host, ask):
    assert "no body" in ask("/slide/create_deck", name="Pitch", owner="Bo", initial_slides=[{"body": "Hi"}])["error"]
    assert host.diff() == []
