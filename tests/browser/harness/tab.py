"""A browser tab as a person uses it. Chromium and Firefox each supply the few primitives."""

from abc import ABC, abstractmethod
from typing import Any

from .waiting import wait_for, wait_until_equal

FIELD = '[contenteditable="true"], textarea'
POST = ".post, #inner-post-submit-button"

_CENTRE = "const box = found?.getBoundingClientRect(); return box && [box.x + box.width / 2, box.y + box.height / 2];"
_LABELLED = """const found = [...root.querySelectorAll("button, summary")].find((each) => each.checkVisibility() &&
    [each.textContent, each.ariaLabel].some((name) => label.endsWith(":") ? name?.startsWith(label) : name === label));
    found?.scrollIntoView({ block: "nearest" });"""


class Tab(ABC):
    #: The index of the frame whose overlay the tests look at, or None for the page's own.
    frame: int | None = None

    @abstractmethod
    def goto(self, url: str) -> None: ...

    @abstractmethod
    def js(self, function: str, argument: object = None) -> Any:
        """Calls a function in the page, and awaits it."""

    @abstractmethod
    def ui(self, function: str, argument: object = None) -> Any:
        """Calls a function with the overlay's closed shadow root. None if there is no overlay."""

    @abstractmethod
    def click_at(self, x: float, y: float) -> None: ...

    @abstractmethod
    def type(self, text: str) -> None: ...

    @abstractmethod
    def press(self, keys: str) -> None:
        """Presses keys such as "Control+Enter"."""

    @abstractmethod
    def screenshot(self) -> bytes: ...

    @abstractmethod
    def close(self) -> None: ...

    def click(self, selector: str) -> None:
        find = f"""(selector) => {{
            const found = window.deep ? deep(selector) : document.querySelector(selector);
            found?.scrollIntoView({{ block: "nearest" }}); {_CENTRE} }}"""
        self.click_at(*wait_for(lambda: self.js(find, selector), what=selector))

    def write(self, text: str, field: str = FIELD) -> None:
        """Puts in a draft quickly, but ends it with a real keystroke."""
        self.click(field)
        self.paste(text[:-1])
        self.type(text[-1])

    def paste(self, text: str) -> None:
        self.type(text)

    def post(self) -> None:
        self.click(POST)

    def submitted(self) -> list[Any]:
        return self.js("() => window.submitted")

    def expect_submitted(self, *posts: object) -> None:
        wait_until_equal(self.submitted, list(posts))

    def draft(self, field: str = FIELD) -> str:
        read = """(selector) => {
            const field = deep(selector);
            const blocks = [...field.querySelectorAll("p, [data-block]")];
            return field.value ?? (blocks.length ? blocks : [field]).map((block) => block.textContent).join("\\n"); }"""
        return self.js(read, field).replace("\u00a0", " ")

    def expect_draft(self, text: str, field: str = FIELD) -> None:
        wait_until_equal(lambda: self.draft(field), text)

    def part(self, selector: str) -> str | None:
        """The text of a part of the overlay, if it is showing."""
        read = """(root, selector) => {
            const found = root.querySelector(selector);
            return found?.checkVisibility() ? found.innerText : null; }"""
        return self.ui(read, selector)

    def expect_part(self, selector: str, *words: str) -> str:
        def has_words(text: str | None) -> bool:
            return text is not None and all(word in text for word in words)

        return wait_for(lambda: self.part(selector), has_words, f"{selector} with {words}") or ""

    def expect_gone(self, selector: str) -> None:
        wait_until_equal(lambda: self.part(selector), None)

    def marks(self) -> list[dict[str, Any]]:
        read = """(root) => [...root.querySelectorAll(".mark")].map((mark) => ({
            ...mark.getBoundingClientRect().toJSON(), words: mark.dataset.words,
            thickness: parseFloat(getComputedStyle(mark).borderBottomWidth),
            style: getComputedStyle(mark).borderBottomStyle,
        }))"""
        return self.ui(read) or []

    def mark(self, words: str) -> dict[str, Any]:
        """Waits for an underline whose words include these."""
        marks = wait_for(self.marks, lambda marks: any(words in mark["words"] for mark in marks), f"a mark on {words}")
        return next(mark for mark in marks if words in mark["words"])

    def open_mark(self, words: str) -> str:
        mark = self.mark(words)
        self.click_at(mark["x"] + mark["width"] / 2, mark["y"] + mark["height"] / 2)
        return self.expect_part(".card")

    def choose(self, label: str) -> None:
        """Clicks one of the overlay's buttons. A label that ends in a colon matches any that starts with it."""
        find = f"(root, label) => {{ {_LABELLED} {_CENTRE} }}"
        self.click_at(*wait_for(lambda: self.ui(find, label), what=f"the button {label}"))

    def focused(self) -> str | None:
        return self.ui(
            "(root) => root.activeElement && (root.activeElement.ariaLabel ?? root.activeElement.textContent)"
        )

    def tab_to(self, label: str) -> None:
        for _ in range(60):
            if label in (self.focused() or ""):
                return
            self.press("Tab")
        raise AssertionError(f"Tab never reached {label}")

    def press_button(self, label: str) -> None:
        """Clicks a button on one of the extension's own pages, or the companion's."""
        find = f"(label) => {{ const root = document; {_LABELLED} {_CENTRE} }}"
        self.click_at(*wait_for(lambda: self.js(find, label), what=f"the button {label}"))

    def expect_text(self, *words: str) -> str:
        def read() -> str:
            return self.js("() => document.body?.innerText ?? ''")

        return wait_for(read, lambda text: all(word in text for word in words), f"the page to say {words}")
