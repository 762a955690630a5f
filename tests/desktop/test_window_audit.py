"""The Audit and History pages in a real Chromium."""

import os
import zipfile

from playwright.sync_api import expect

from .pages import press, visit

HEADER = "id,permalink,date,subreddit,body\n"


def choose(page, path):
    with page.expect_file_chooser() as chooser:
        press(page, "Choose an export…")
    chooser.value.set_files(path)


def test_an_audit_of_a_large_zip_seeds_a_history_that_can_be_erased(page, app, home, tmp_path):
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
        archive.writestr(
            "comments.csv", f"{HEADER}1,/r/a/1,2020-01-02,a,I'm 34 years old\n2,/r/a/2,2020-01-03,a,Nice\n"
        )
        archive.writestr("video.mp4", os.urandom(6 << 20))
    blocks = []
    page.on("request", lambda request: "/block/" in request.url and blocks.append(request.url))
    visit(page, "history")
    page.get_by_label("Remember the kinds of detail I post").check()
    visit(page, "audit")
    choose(page, tmp_path / "export.zip")
    expect(page.get_by_text("1 of 2 posts may give something away.")).to_be_visible()
    assert len(blocks) <= 3
    (report,) = (home / "audits").iterdir()
    assert "34 years old" in report.read_text()

    visit(page, "history")
    expect(page.locator("section", has_text="reddit.com")).to_contain_text("Age")
    press(page, "Erase my history")
    press(page, "Erase")
    expect(page.get_by_text("Nothing is remembered.")).to_be_visible()
    app.desktop.delete_data()
    assert not report.exists()


def test_cancel_stops_the_audit_and_a_bad_file_is_explained(page, home, tmp_path):
    rows = (f"{number},/r/a/1,2020-01-02,a,Bridge number {number} is fine\n" for number in range(50_000))
    (tmp_path / "comments.csv").write_text(HEADER + "".join(rows))
    (tmp_path / "other.csv").write_text("name,age\nx,3\n")
    visit(page, "audit")
    choose(page, tmp_path / "comments.csv")
    expect(page.get_by_text("of 50,000 posts")).to_be_visible()
    press(page, "Cancel")
    expect(page.get_by_text("Cancelled. No report was made.")).to_be_visible()
    assert not (home / "audits").exists()
    choose(page, tmp_path / "other.csv")
    expect(page.get_by_role("alert")).to_contain_text("other.csv has no column of posts")
