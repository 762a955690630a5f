from collections.abc import Callable, Iterator

import pytest

from .harness.browser import Browser
from .harness.chromium import Chromium
from .harness.companion import Companion
from .harness.firefox import Firefox
from .harness.sites import Sites
from .harness.stand_in import StandIn
from .harness.tab import Tab

BROWSERS = {"chromium": Chromium, "firefox": Firefox}


@pytest.fixture(scope="package")
def sites() -> Iterator[Sites]:
    with Sites() as running:
        yield running


@pytest.fixture(scope="package")
def companion(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Companion]:
    with Companion(tmp_path_factory.mktemp("companion")) as running:
        yield running


@pytest.fixture(scope="package")
def other_port(companion: Companion) -> Iterator[StandIn]:
    with StandIn(companion) as running:
        yield running


@pytest.fixture(scope="package", params=BROWSERS)
def browser(
    request: pytest.FixtureRequest,
    tmp_path_factory: pytest.TempPathFactory,
    sites: Sites,
    companion: Companion,
    other_port: StandIn,
) -> Iterator[Browser]:
    """A browser that is paired, and has two sites turned on beside the built-in ones."""
    companion.reset()
    ports = [companion.port, other_port.server_port]
    with BROWSERS[request.param](tmp_path_factory.mktemp(request.param), sites.server_port, ports) as running:
        running.pair(companion)
        running.turn_on("mastodon.example")
        running.turn_on("forum.example")
        yield running


@pytest.fixture
def visit(browser: Browser, companion: Companion) -> Iterator[Callable[[str], Tab]]:
    """Opens a page in a new tab. Each test starts with the companion running and its settings at their defaults."""
    companion.reset()
    browser.use_port(companion.port)
    tabs: list[Tab] = []

    def open_tab(url: str) -> Tab:
        tabs.append(browser.open(url if "://" in url else f"{browser.origin}/{url}"))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.close()


@pytest.fixture
def stand_in(browser: Browser, other_port: StandIn, visit: object) -> Iterator[StandIn]:
    """Sends the extension's requests through the stand-in."""
    other_port.token = browser.options.js("async () => (await chrome.storage.local.get()).pairing.token")
    other_port.behave("faithful")
    browser.use_port(other_port.server_port)
    yield other_port
    other_port.flowing.set()
