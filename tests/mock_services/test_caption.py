import pytest


@pytest.fixture
def host(host_of):
    return host_of(
        {"caption.captions": [{"name": "jug.png", "caption": "A jug"}, {"name": "cup.png", "caption": "A cup"}]}
    )


@pytest.mark.parametrize(("path", "caption"), [("shelf/cup.png", "A cup"), ("bowl.png", "A jug")])
def test_a_path_gives_its_own_caption_or_else_the_first(ask, path, caption):
    assert ask("/caption/describe", image_path=path)["caption"] == caption


def test_a_world_without_captions_gives_empty_text(host_of):
    assert host_of().call("/caption/describe", {}).result["caption"] == ""
