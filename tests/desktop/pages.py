"""Works the window's pages as a person would."""

from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def visit(page, name):
    page.evaluate("(name) => { location.hash = name }", name)
    expect(page.locator("nav [aria-current]")).to_have_attribute("href", f"#{name}")
