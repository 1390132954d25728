"""Uses the page's requests without a browser, and reads the form's HTML."""

import io
import json
import zipfile
from urllib.parse import unquote

import tinyhtml5
from PIL import Image

from tests.pdfs import page_texts


class Visitor:
    def __init__(self, client, language="en"):
        self.client, self.language = client, language
        self.view = {"work": None}
        self.answer()

    def post(self, path, **values):
        return self.client.post(f"/api/{path}?lang={self.language}", json={"work": self.view["work"], **values})

    def answer(self, *edits):
        """Each edit is `field=value`."""
        response = self.post("form", edits=[edit.split("=", 1) for edit in edits])
        assert response.status_code == 200, response.text
        self.view = response.json
        return self

    def open(self, files):
        """The sentences of a refusal, or none."""
        uploads = [
            (io.BytesIO(data if isinstance(data, bytes) else data.encode()), name) for name, data in files.items()
        ]
        response = self.client.post(f"/api/open?lang={self.language}", data={"files": uploads})
        if response.status_code == 200:
            self.view = response.json
        return response.json.get("sentences", [])

    def add_photo(self, field, data):
        digest = self.client.post("/api/photos?name=photo.jpg", data=data).json["digest"]
        return self.answer(f"{field}={digest}")

    def drop(self, field, files, route="photos"):
        """`files` are paths with their bytes."""
        digests = {path: self.client.post(f"/api/{route}?name={path}", data=data).json for path, data in files.items()}
        return self.answer(f"{field}={json.dumps([[path, reply['digest']] for path, reply in digests.items()])}")

    def save(self):
        response = self.post("save")
        return unquote(response.headers["Content-Disposition"].split("''")[1]), response.data

    def texts(self, *, whole_kit=False):
        response = self.post("pdf", whole_kit=whole_kit)
        assert response.status_code == 200, response.text
        return page_texts(response.data)

    @property
    def tree(self):
        return json.loads(self.view["work"])["tree"]

    @property
    def cards(self):
        """Each family's name, with its cards' names."""
        boxes = [family.findall(".//input[@type='text']") for family in self.elements(".//div[@class='family']")]
        return {family.get("value"): [card.get("value") for card in cards] for family, *cards in boxes}

    def id_of(self, name):
        """Of the card or family."""
        return self.elements(f".//div[@class='family']//input[@value='{name}']")[0].get("name").split(".")[1]

    def elements(self, path):
        return tinyhtml5.parse(self.view["answers"], namespace_html_elements=False).findall(path)

    def value(self, field):
        """What a text box holds, or the value of the radio button that is on."""
        controls = self.elements(f".//*[@name='{field}']")
        if controls[0].tag == "textarea":
            return controls[0].text or ""
        (control,) = [each for each in controls if each.get("type") == "text" or "checked" in each.attrib]
        return control.get("value")

    def questions(self):
        return [each.get("id").removeprefix("question-") for each in self.elements(".//fieldset[@aria-describedby]")]

    def notices(self):
        """Field → the words beside it."""
        places = self.elements(".//div[@class='notices']")
        return {each.get("id").removeprefix("notices-"): _words(each) for each in places if len(each)}

    def cures(self):
        """Each button's words → the edit that it makes."""
        buttons = self.elements(".//div[@class='cures']/button")
        return {_words(each): f"{each.get('name')}={each.get('value')}" for each in buttons}


def _words(element):
    return " ".join("".join(element.itertext()).split())


def photo(colour="red", size=(60, 40), **options):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, "JPEG", **options)
    return file.getvalue()


def snapshots(count, first=0):
    """Photos that differ, by the names that a camera gives."""
    return {
        f"IMG_{1000 + n}.jpg": photo((n * 37 % 256, n * 91 % 256, n * 5 % 256)) for n in range(first, first + count)
    }


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
