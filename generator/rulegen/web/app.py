"""The routes, and the answer to each kind of refusal."""

from typing import Any
from urllib.parse import quote

from flask import Flask, Response, abort, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from rulegen.messages import LANGUAGES, message
from rulegen.problems import InputError, RulegenError
from rulegen.ruleset.limits import PICTURE_BYTES
from rulegen.web import archive, limits, photos, requests
from rulegen.web.assets import asset
from rulegen.web.desk import Desk, Unprintable
from rulegen.web.form.sentences import sentence_with_place
from rulegen.web.guards import guard
from rulegen.web.html import filled
from rulegen.web.opening import opened
from rulegen.web.saving import saved
from rulegen.web.work import BadRequest

_PAGES = range(10_000)
_FOR_EVER = {"Cache-Control": "private, max-age=31536000, immutable"}  # the address is the file's digest


def create_app(desk: Desk | None = None) -> Flask:
    app = Flask(__name__, static_folder=None)
    desk = desk or Desk()
    guard(app)
    app.add_url_rule("/", view_func=_front_page)
    app.add_url_rule("/assets/<name>", view_func=asset)
    _add_work_routes(app, desk)
    _add_file_routes(app, desk)
    _add_refusals(app)
    return app


def _front_page() -> str:
    language = requests.language()
    others = {code: message("page.language_name", code) for code in LANGUAGES if code != language}
    return filled("page.html", language, other_languages=others)


def _add_work_routes(app: Flask, desk: Desk) -> None:
    @app.post("/api/form")
    def form() -> dict[str, Any]:
        return desk.edited(requests.work(desk.store), requests.edits(), requests.language())

    @app.post("/api/page")
    def page() -> dict[str, Any]:
        number, width = requests.number("page", _PAGES), requests.number("width", limits.PAGE_WIDTHS)
        return desk.page(requests.work(desk.store), number, width, requests.language())

    @app.post("/api/pdf")
    def pdf() -> Response:
        work = requests.work(desk.store)
        return _download(*desk.pdf(work, whole_kit=requests.switch("whole_kit"), language=requests.language()))

    @app.post("/api/save")
    def save() -> Response:
        work = requests.work(desk.store)
        return _download(*saved(work, desk.review(work), desk.store))

    @app.post("/api/open")
    def open_files() -> dict[str, Any]:
        request.max_content_length = limits.UPLOAD_BYTES
        upload = {file.filename or "": file.read() for file in request.files.getlist("files")}
        return desk.edited(opened(upload, desk.store), [], requests.language())


def _add_file_routes(app: Flask, desk: Desk) -> None:
    def held(digest: str) -> bytes:
        data = desk.store.get(digest)
        return abort(404) if data is None else data

    @app.post("/api/photos")
    def add_photo() -> dict[str, str]:
        request.max_content_length = PICTURE_BYTES
        return {"digest": desk.store.put(photos.tidied(request.get_data(), request.args.get("name", "")))}

    @app.post("/api/files")
    def add_file() -> dict[str, str]:
        request.max_content_length = limits.UPLOAD_BYTES
        return {"digest": desk.store.put(request.get_data())}

    @app.get("/api/files/<digest>")
    def file(digest: str) -> Response:
        return _download(digest, held(digest))

    @app.get("/api/thumbnails/<digest>")
    def thumbnail(digest: str) -> Response:
        small = photos.thumbnail(held(digest), digest)
        return Response(small.data, mimetype=small.media_type, headers=_FOR_EVER)


def _download(name: str, data: bytes) -> Response:
    kind = "application/pdf" if name.endswith(".pdf") else "application/octet-stream"
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='', errors='replace')}"
    return Response(data, mimetype=kind, headers={"Content-Disposition": disposition})


def _add_refusals(app: Flask) -> None:
    @app.errorhandler(BadRequest)
    def bad_request(_error: BadRequest) -> ResponseReturnValue:
        return {"sentences": [message("page.trouble.unexpected", requests.language())]}, 400

    @app.errorhandler(requests.FilesNeeded)
    def files_needed(error: requests.FilesNeeded) -> ResponseReturnValue:
        return {"needed": error.digests}, 409

    @app.errorhandler(RequestEntityTooLarge)
    def too_large(_error: RequestEntityTooLarge) -> ResponseReturnValue:
        return _in_sentences(archive.too_large(request.max_content_length or 0)), 413

    @app.errorhandler(Unprintable)
    def unprintable(error: Unprintable) -> ResponseReturnValue:
        return {"view": error.view}, 422

    @app.errorhandler(InputError)
    def unreadable(error: InputError) -> ResponseReturnValue:
        return _in_sentences(error), 422


def _in_sentences(error: RulegenError) -> dict[str, list[str]]:
    return {"sentences": [sentence_with_place(problem, requests.language()) for problem in error.problems]}
