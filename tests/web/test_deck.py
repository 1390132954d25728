import io

import pytest
from PIL import ExifTags, Image

from tests.web.visitor import photo, unzipped


@pytest.fixture
def visitor(visitor):
    return visitor.answer("deck=own")


def families(visitor):
    return visitor.tree["deck"]["families"]


def test_a_new_deck_can_be_printed_as_it_is_and_the_preview_turns_to_it(visitor):
    assert "Grandma" in visitor.texts()[0]


def test_families_keep_their_order_whatever_they_are_called(visitor):
    visitor.answer("family.0.name=10", "family.1.name=2", "family.2.name=__proto__", "card.0.0.name=5 + 5, or so")
    assert list(families(visitor))[:3] == ["10", "2", "__proto__"]
    assert visitor.view["printable"]
    assert visitor.value("card.0.0.name") == "5 + 5, or so"


@pytest.mark.parametrize("field", ["family.1.name", "card.1.2.name"])
def test_a_missing_name_is_asked_for_at_its_family(visitor, field):
    name = visitor.value(field)
    assert "A name is missing" in visitor.answer(f"{field}=").notices()["family.1"]
    assert visitor.answer(f"{field}={name}").view["printable"]
    assert families(visitor)["Farm"] == ["Cow", "Sheep", "Pig", "Hen"]


def test_a_name_typed_by_way_of_another_familys_overwrites_nothing(visitor):
    visitor.answer("family.0.name=Sea", "family.0.name=Seasons")
    assert (families(visitor)["Seasons"][0], families(visitor)["Sea"][0]) == ("Mum", "Cod")


def test_a_deck_too_small_for_the_deal_is_cured_beside_the_deck(visitor):
    visitor.answer(*["family.0.remove="] * 4)
    assert "not enough cards" in visitor.notices()["deck"]
    assert visitor.answer(visitor.cures()["Cards each 3 cards each"]).view["printable"]


def test_families_grow_together(visitor):
    visitor.answer("family.size=5", "family.add=")
    assert {len(cards) for cards in families(visitor).values()} == {5}
    assert visitor.view["printable"]


def test_points_follow_their_family(visitor):
    visitor.answer("rule.winner=most_points", "points.1=5", "points.2=3", "family.1.name=Barn", "family.2.remove=")
    assert visitor.tree["rules"]["points"] == {"Barn": "5"}
    assert visitor.answer("deck=usual").answer(*visitor.cures().values()).view["printable"]


def test_choosing_the_usual_cards_for_a_while_loses_nothing(visitor):
    visitor.add_photo("card.0.0.photo", photo()).answer("deck=usual")
    assert visitor.save()[0] == "house-rules.yaml"
    assert "image" in families(visitor.answer("deck=own"))["Family"][0]
    assert visitor.view["printable"]


def test_a_presets_deck_is_copied_with_all_its_languages(visitor):
    visitor.answer("deck=usual").view = {"work": None}
    visitor.answer("game=happy-families", "deck=own", "card.0.0.name=Dad Crumb")
    assert families(visitor)["Crumb"]["cards"][0]["name"].items() >= {"en": "Dad Crumb", "nb": "Far Smule"}.items()
    assert visitor.view["printable"]


def test_a_photo_is_saved_upright_small_and_without_its_place(visitor):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    visitor.add_photo("card.0.0.photo", photo("blue")).add_photo("card.0.0.photo", photo(size=(2400, 1800), exif=exif))
    _, picture = unzipped(visitor.save()[1]).values()
    image = Image.open(io.BytesIO(picture))
    assert image.width < image.height < 1000
    assert not image.getexif()
    assert visitor.answer("card.0.0.photo=").view["files"] == []


def test_a_file_that_is_no_picture_is_refused_by_name(client):
    response = client.post("/api/photos?name=brev.docx&lang=nb", data=b"PK no picture")
    assert response.status_code == 422
    assert "brev.docx" in response.json["sentences"][0]
