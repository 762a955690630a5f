"""The window's page, and the routes behind it. They are internal, and all but `enter` need the page key."""

import sys
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import platformdirs
from flask import Blueprint, Flask, Response, current_app, request, send_from_directory

from reticent.analysis.inputs import Draft, as_flag, as_string
from reticent.analysis.pipeline import analyse
from reticent.desktop import browsers, extension
from reticent.desktop.audit_routes import past_posts
from reticent.desktop.instance import KEY_HEADER
from reticent.desktop.state import Desktop
from reticent.desktop.system import has_display, open_outside
from reticent.errors import InputError, StoreError
from reticent.server import api
from reticent.server.guards import Refusal, require_page_key
from reticent.store.settings import export_settings, imported_settings

STATIC = Path(__file__).with_name("static")
# Windows takes these from the registry, where other programs change them, and a module with the wrong one is refused.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".png": "image/png"}

Answer = dict[str, Any]

page = Blueprint("window", __name__, url_prefix="/app")
keyed = Blueprint("window_api", __name__, url_prefix="/app/api")
keyed.before_request(lambda: require_page_key(request.headers.get(KEY_HEADER, "")))
keyed.post("/aspects")(api.aspects)
keyed.post("/settings")(api.settings)
keyed.register_blueprint(past_posts)


def attach(app: Flask, desktop: Desktop) -> None:
    app.extensions["desktop"] = desktop
    app.register_blueprint(page)
    app.register_blueprint(keyed)


def desktop() -> Desktop:
    return current_app.extensions["desktop"]


def _text(name: str) -> str:
    return as_string(api.body().get(name), name)


def _flag(name: str) -> bool:
    return as_flag(api.body().get(name), name)


@page.get("/")
@page.get("/<path:name>")
def static_file(name: str = "index.html") -> Response:
    # The extension's own style sheet, so that the two settings screens look alike.
    folder = extension.BUNDLES / "chromium" if name == "pages.css" else STATIC
    return send_from_directory(folder, name, mimetype=_TYPES.get(Path(name).suffix))


@page.post("/api/enter")
def enter() -> Answer:
    if not desktop().tickets.redeem(_text("ticket")):
        raise Refusal(403, "wrong_key", "This link has been used or is out of date.")
    return {"key": desktop().companion.page_key}


@keyed.post("/state")
def state() -> Answer:
    """A file that cannot be read is named among the status's problems, and its part is left empty."""
    companion = desktop().companion
    answer: Answer = {
        "status": asdict(desktop().status()),
        "port": companion.port,
        "first_run": desktop().is_first_run(),
        "waiting": [{"id": each.id, "name": each.name, "code": each.code} for each in companion.approvals.waiting()],
        "settings": None,
        "pairings": [],
    }
    with suppress(StoreError):
        answer["settings"] = companion.settings.read().to_dict()
    with suppress(StoreError):
        shown = "id", "name", "kind", "created"
        answer["pairings"] = [{name: getattr(each, name) for name in shown} for each in companion.pairings.all()]
    return answer


@keyed.post("/check")
def check() -> Answer:
    """Try it follows the user's rules, but works during a pause too."""
    settings = replace(desktop().companion.settings.read(), paused_until=None)
    return analyse(Draft.from_request(api.body()), settings).to_dict()


@keyed.post("/pause")
def pause() -> Answer:
    desktop().pause(_flag("paused"))
    return {}


@keyed.post("/autostart")
def start_at_login() -> Answer:
    desktop().autostart.set(_flag("enabled"))
    return {}


@keyed.post("/export")
def export() -> Answer:
    """Written here, because the web views do not agree on how a page saves a file."""
    return {"path": str(export_settings(desktop().companion.settings.read(), platformdirs.user_downloads_path()))}


@keyed.post("/import")
def import_() -> Answer:
    text = _text("text")
    return desktop().companion.settings.update(lambda current: imported_settings(text, current)).to_dict()


@keyed.post("/decide")
def decide() -> Answer:
    fields = api.body()
    request_id, approve = as_string(fields.get("id"), "id"), as_flag(fields.get("approve"), "approve")
    if not desktop().companion.approvals.decide(request_id, approve):
        raise InputError("That request is no longer waiting. Start again from the extension.")
    return {}


@keyed.post("/revoke")
def revoke() -> Answer:
    desktop().companion.pairings.revoke(_text("id"))
    return {}


@keyed.post("/browsers")
def list_browsers() -> Answer:
    """Every known browser, since one may be installed where we do not look."""
    home, found = desktop().companion.home, browsers.installed()
    return {
        "system": sys.platform,
        "browsers": [
            {"name": each.name, "page": each.extensions_page, "found": each in found}
            | asdict(extension.route(each, home))
            for each in browsers.KNOWN
        ],
    }


@keyed.post("/add-extension")
def add_extension() -> Answer:
    name = _text("browser")
    browser = next((each for each in browsers.KNOWN if each.name == name), None)
    if not browser:
        raise InputError("Reticent does not know that browser.")
    extension.offer(browser, desktop().companion.home)
    return {}


@keyed.post("/show-folder")
def show_folder() -> Answer:
    home = desktop().companion.home
    open_outside(str(extension.folder(home) if _flag("extension") else home))
    return {}


@keyed.post("/welcomed")
def welcomed() -> Answer:
    desktop().progress.update(lambda progress: replace(progress, welcomed=True))
    return {}


@keyed.post("/dismiss")
def dismiss() -> Answer:
    desktop().dismiss(_text("id"))
    return {}


@keyed.post("/about")
def about() -> Answer:
    from reticent.desktop.about import about

    return about(desktop().companion.home)


@keyed.post("/delete-data")
def delete_data() -> Answer:
    desktop().delete_data()
    return {}


@keyed.post("/link")
def link() -> Answer:
    return {"link": desktop().tickets.issue().link}


@keyed.post("/open")
def open_window() -> Answer:
    """With no screen to open it on, the answer is a link."""
    if not has_display():
        return link()
    desktop().window.show()
    return {}


@keyed.post("/quit")
def quit_() -> Answer:
    desktop().quit()
    return {}
