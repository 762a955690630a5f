"""The local page on which the user compares a pairing code."""

from flask import Blueprint, render_template, request

from reticent.server.companion import companion
from reticent.server.guards import require_page_key

page = Blueprint("pair_page", __name__)


@page.route("/pair", methods=["GET", "POST"])
def pair() -> str:
    require_page_key(request.args.get("key", ""))
    approvals, outcome = companion().approvals, None
    if request.method == "POST":
        approve = request.form.get("answer") == "approve"
        in_time = approvals.decide(request.form.get("request", ""), approve)
        outcome = "expired" if not in_time else "approved" if approve else "denied"
    return render_template("pair.html", waiting=approvals.waiting(), outcome=outcome)
