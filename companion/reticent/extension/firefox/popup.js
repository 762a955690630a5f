"use strict";
(() => {
  // src/shared/hosts.ts
  var BUILT_IN = {
    "x.com": ["x.com", "mobile.x.com", "twitter.com", "mobile.twitter.com"],
    "reddit.com": [
      "reddit.com",
      "www.reddit.com",
      "old.reddit.com",
      "new.reddit.com",
      "sh.reddit.com",
      "chat.reddit.com"
    ],
    "bsky.app": ["bsky.app"]
  };
  var BUILT_IN_PATTERNS = Object.values(BUILT_IN).flat().map(patternFor);
  var LOOPBACK_PATTERN = "http://127.0.0.1/*";
  function patternFor(hostname) {
    return `*://${hostname}/*`;
  }
  function siteName(hostname) {
    return Object.keys(BUILT_IN).find((name) => BUILT_IN[name]?.includes(hostname)) ?? hostname.replace(/^www\./, "");
  }

  // src/shared/messages.ts
  async function ask(name, ...args) {
    for (let attempt = 0; attempt < 2; attempt++) {
      try {
        const result = await chrome.runtime.sendMessage({
          name,
          args
        });
        if (result) return result;
      } catch {
        continue;
      }
    }
    return {
      problem: { kind: "failed", message: "The extension has stopped. Reload this page when your draft is sent." }
    };
  }

  // src/shared/settings.ts
  var HOUR_MS = 36e5;
  function anHourFromNow() {
    return new Date(Date.now() + HOUR_MS).toISOString();
  }
  function pauseEnd(settings) {
    const end = new Date(settings.paused_until ?? 0);
    return end.getTime() > Date.now() ? end : null;
  }
  function withSitePaused(settings, site, paused) {
    const others = settings.paused_sites.filter((name) => name !== site);
    return { paused_sites: paused ? [...others, site] : others };
  }

  // src/ui/dom.ts
  function h(tag, attributes = {}, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
      else if (value === true) element.setAttribute(name, "");
      else if (typeof value === "string") element.setAttribute(name, value);
    }
    element.append(...present(children));
    return element;
  }
  function button(label, onclick, attributes = {}) {
    return h("button", { type: "button", onclick, ...attributes }, label);
  }
  function present(children) {
    return children.filter((child) => Boolean(child));
  }
  var CONTROLS = "button, summary, select, input, a[href]";
  function controlsIn(parent) {
    return [...parent.querySelectorAll(CONTROLS)].filter((control) => control.checkVisibility());
  }
  function identity(control) {
    return control.id || (control.getAttribute("aria-label") ?? control.textContent);
  }
  function redraw(parent, ...children) {
    const focused = parent.getRootNode().activeElement;
    const hadFocus = focused && focused !== parent && parent.contains(focused);
    const place = hadFocus ? controlsIn(parent).indexOf(focused) : 0;
    const unfolded = new Set([...parent.querySelectorAll("details[open] > summary")].map(identity));
    parent.replaceChildren(...present(children));
    for (const details of parent.querySelectorAll("details"))
      details.open ||= unfolded.has(identity(details.firstElementChild));
    if (!hadFocus) return;
    const controls = controlsIn(parent);
    const same = controls.find((control) => identity(control) === identity(focused));
    const fallback = parent.querySelector("[data-start]") ?? controls[Math.min(place, controls.length - 1)];
    (same ?? fallback)?.focus({ preventScroll: true });
  }

  // src/shared/problems.ts
  var WORDING = {
    unreachable: {
      title: "The Reticent app isn\u2019t running",
      fix: "Start Reticent on this computer. The extension will find it by itself."
    },
    unpermitted: {
      title: "The browser is blocking the Reticent app",
      fix: "Allow this extension to reach 127.0.0.1, which is your own computer."
    },
    unpaired: {
      title: "This browser isn\u2019t paired yet",
      fix: "Pair it with the Reticent app. You only have to compare a short code."
    },
    incompatible: {
      title: "The app and the extension don\u2019t match",
      fix: "Update both to the newest version. If they are up to date, another program may be using Reticent\u2019s port."
    },
    slow: {
      title: "The Reticent app isn\u2019t answering",
      fix: "It may be busy. If this goes on, quit it and start it again."
    },
    failed: { title: "Reticent couldn\u2019t do that", fix: "Try again. If this goes on, restart the Reticent app." },
    off: { title: "Reticent is off for this site", fix: "Turn it on from the toolbar button." }
  };
  function explain(problem) {
    const { title, fix } = WORDING[problem.kind];
    return { title, fix: problem.message || fix };
  }

  // src/ui/icons.ts
  var PATHS = {
    bubble: "M4 2.5h8a2.5 2.5 0 0 1 2.5 2.5v4a2.5 2.5 0 0 1-2.5 2.5H8l-3.5 3v-3H4A2.5 2.5 0 0 1 1.5 9V5A2.5 2.5 0 0 1 4 2.5zM5 7h.01M8 7h.01M11 7h.01",
    stop: "M5.3 1.5h5.4l3.8 3.8v5.4l-3.8 3.8H5.3l-3.8-3.8V5.3zM8 4.8v3.7M8 11.2h.01",
    eye: "M1 8s2.5-4.75 7-4.75S15 8 15 8s-2.5 4.75-7 4.75S1 8 1 8zM8 6.25a1.75 1.75 0 1 0 0 3.5 1.75 1.75 0 0 0 0-3.5z",
    off: "M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5zM3.6 3.6l8.8 8.8",
    clock: "M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5zM8 4.75V8l2.25 1.5",
    tick: "M3 8.5l3.25 3.25L13 4.75",
    close: "M4 4l8 8M12 4l-8 8"
  };
  var SVG = "http://www.w3.org/2000/svg";
  function icon(name) {
    const svg = document.createElementNS(SVG, "svg");
    svg.setAttribute("class", `icon icon-${name}`);
    svg.setAttribute("viewBox", "0 0 16 16");
    svg.setAttribute("aria-hidden", "true");
    svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
    return svg;
  }

  // src/pages/page.ts
  function statusLine(name, title, ...rest) {
    return h("div", { class: "status" }, icon(name), h("div", {}, h("h2", {}, title), ...rest));
  }
  function problemStatus(problem, actions) {
    const { title, fix } = explain(problem);
    const allow = () => chrome.permissions.request({ origins: [LOOPBACK_PATTERN] }).then(() => actions.retry());
    const remedy = problem.kind === "unpaired" ? button("Pair this browser", () => actions.pair(), { class: "primary" }) : problem.kind === "unpermitted" ? button("Allow access", allow, { class: "primary" }) : button("Try again", () => actions.retry());
    return statusLine("off", title, h("p", { class: "soft" }, `${fix} Until then, drafts are not checked.`), remedy);
  }
  function describePause(settings) {
    const end = pauseEnd(settings);
    return end && `Paused until ${end.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" })}`;
  }
  function pauseButton(settings, change) {
    const paused = pauseEnd(settings) !== null;
    const toggle = () => change({ set: { paused_until: paused ? null : anHourFromNow() } });
    return button(paused ? "Resume now" : "Pause for an hour", toggle, { id: "pause" });
  }

  // src/pages/popup.ts
  var COVERAGE = {
    guarded: "Your draft is underlined, and Post is guarded.",
    unguarded: "This text box is underlined, but Post is not guarded here.",
    private: "This is a private message, so it isn\u2019t read. You can change that in Settings.",
    idle: "Reticent is on. It starts when you click in a text box.",
    absent: "Reticent isn\u2019t running in this tab. Reload the page to start it."
  };
  async function currentTab() {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    const url = URL.parse(tab?.url ?? "");
    if (!tab?.id || !url?.protocol.startsWith("http") || url.hostname === "127.0.0.1") return null;
    const pattern = patternFor(url.hostname);
    const on = await chrome.permissions.contains({ origins: [pattern] });
    const coverage = await chrome.tabs.sendMessage(tab.id, "coverage?").catch(() => "absent");
    return { site: siteName(url.hostname), pattern, on, coverage };
  }
  function siteSection({ site, pattern, on, coverage }, settings) {
    const origins = { origins: [pattern] };
    const section = (message, ...controls) => h("section", {}, h("h2", {}, site), h("p", { class: "soft" }, message), h("div", { class: "row" }, ...controls));
    if (!on) {
      const turnOn = () => chrome.permissions.request(origins).then(() => refresh({}, true));
      return section("Reticent doesn\u2019t read this site.", button("Turn on for this site", turnOn, { class: "primary" }));
    }
    const turnOff = !BUILT_IN_PATTERNS.includes(pattern) && button("Turn off", () => chrome.permissions.remove(origins).then(() => refresh()));
    if (!settings) return turnOff && section("Reticent is on for this site.", turnOff);
    const paused = settings.paused_sites.includes(site);
    const toggle = () => refresh({ set: withSitePaused(settings, site, !paused) });
    return section(
      paused ? "Paused on this site." : pauseEnd(settings) ? "Not checked during the pause." : COVERAGE[coverage],
      button(paused ? "Resume on this site" : "Pause on this site", toggle, { id: "site-pause" }),
      turnOff
    );
  }
  async function pair() {
    await chrome.tabs.create({ url: "options.html#pair" });
    window.close();
  }
  async function refresh(change = {}, justTurnedOn = false) {
    const [{ value: settings, problem }, here] = await Promise.all([ask("settings", change), currentTab()]);
    if (justTurnedOn && here?.coverage === "absent") here.coverage = "idle";
    const pause = settings && describePause(settings);
    const status = problem ? problemStatus(problem, { retry: () => refresh(), pair }) : statusLine(
      pause ? "clock" : "tick",
      pause ?? "Connected",
      h("p", { class: "soft" }, "Drafts are checked on this computer.")
    );
    redraw(
      document.querySelector("main"),
      h("section", {}, status),
      here && siteSection(here, settings),
      h(
        "section",
        { class: "row spread" },
        settings && pauseButton(settings, refresh),
        button("Settings", () => chrome.runtime.openOptionsPage(), { class: "link" })
      )
    );
  }
  void refresh();
})();
