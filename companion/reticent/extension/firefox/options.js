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
  async function addedPatterns() {
    const { origins = [] } = await chrome.permissions.getAll();
    return origins.filter((origin) => origin !== LOOPBACK_PATTERN && !BUILT_IN_PATTERNS.includes(origin));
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

  // src/shared/stored.ts
  function load() {
    return chrome.storage.local.get(["pairing", "port"]);
  }
  function save(change) {
    return chrome.storage.local.set(change);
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
  function findRule(settings, aspect, { site, community }) {
    return settings.rules.find(
      (rule) => rule.aspect === aspect && (rule.site ?? "") === (site ?? "") && (rule.community ?? "") === (community ?? "")
    );
  }
  function describeScope({ site, community }) {
    if (community) return `in r/${community}`;
    return site ? `on ${site}` : "everywhere";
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

  // src/pages/options/parts.ts
  function section(title, lead, ...children) {
    return h("section", {}, h("h2", {}, title), lead && h("p", { class: "soft" }, lead), ...children);
  }
  function removable(text, remove, verb = "Remove") {
    return h("li", {}, h("span", {}, text), button(verb, remove, { class: "link", "aria-label": `${verb} ${text}` }));
  }
  function list(items) {
    return items.length > 0 && h("ul", { class: "lines" }, ...items);
  }
  function entry(input, label, verb, submit) {
    const onsubmit = (event) => {
      event.preventDefault();
      submit(input.value.trim());
    };
    return h(
      "form",
      { class: "row", onsubmit },
      h("label", { for: input.id }, label),
      input,
      h("button", { type: "submit" }, verb)
    );
  }

  // src/pages/options/general.ts
  var PRESETS = [
    ["relaxed", "Relaxed", "Holds only grave details, and only when fairly sure."],
    ["balanced", "Balanced", "Holds grave details, and underlines lesser ones."],
    ["strict", "Strict", "Holds lesser details too, and warns when in doubt."]
  ];
  function choice(input, title, detail) {
    return h(
      "label",
      { class: "choice" },
      input,
      h("span", {}, h("strong", {}, title), h("span", { class: "soft" }, detail))
    );
  }
  function sensitivitySection(settings, change) {
    const presets = PRESETS.map(([sensitivity, title, detail]) => {
      const checked = settings.sensitivity === sensitivity;
      const onchange = () => change({ set: { sensitivity } });
      return choice(
        h("input", { type: "radio", name: "sensitivity", id: sensitivity, checked, onchange }),
        title,
        detail
      );
    });
    return section(
      "Sensitivity",
      "",
      h("div", { class: "presets", role: "radiogroup", "aria-label": "Sensitivity" }, ...presets)
    );
  }
  function watchlistSection({ watchlist }, change) {
    const saveList = (words) => change({ set: { watchlist: words } });
    const input = h("input", { type: "text", id: "word", autocomplete: "off", spellcheck: "false", required: true });
    return section(
      "Watch-list",
      "Words that are always flagged, in any case or accent: a child\u2019s name, your street, your school.",
      entry(input, "Word or phrase", "Add", (word) => word && saveList([.../* @__PURE__ */ new Set([...watchlist, word])])),
      list(watchlist.map((word) => removable(word, () => saveList(watchlist.filter((other) => other !== word)))))
    );
  }
  function sitesSection(settings, added, change) {
    const onchange = () => change({ set: { private_messages: !settings.private_messages } });
    const privateMessages = h("input", { type: "checkbox", id: "private", checked: settings.private_messages, onchange });
    const turnOff = (pattern) => () => chrome.permissions.remove({ origins: [pattern] }).then(() => change({}));
    const resume = (site) => () => change({ set: withSitePaused(settings, site, false) });
    return section(
      "Sites",
      "X, Reddit and Bluesky are on from the start. On a Mastodon server or any other site, press Reticent\u2019s toolbar button and choose \u201CTurn on for this site\u201D.",
      list([
        ...added.map((pattern) => removable(pattern.split("/")[2] ?? pattern, turnOff(pattern), "Turn off")),
        ...settings.paused_sites.map((site) => removable(`${site} (paused)`, resume(site), "Resume"))
      ]),
      choice(privateMessages, "Check private messages too", "While this is off, they are not read at all.")
    );
  }
  function portSection(port, refresh2) {
    const input = h("input", {
      type: "number",
      id: "port",
      min: "1",
      max: "65535",
      value: String(port ?? ""),
      placeholder: "Automatic"
    });
    return h(
      "details",
      { open: Boolean(port) },
      h("summary", {}, "Advanced"),
      h("p", { class: "soft" }, "Leave this empty unless you start the app on a port of your own."),
      entry(input, "Port", "Save", (value) => save({ port: Number(value) || null }).then(refresh2))
    );
  }

  // src/shared/wait.ts
  function delay(ms) {
    return new Promise((resolve) => setTimeout(resolve, ms));
  }

  // src/pages/options/pairing.ts
  var POLL_MS = 500;
  var ENDINGS = {
    approved: "",
    denied: "The pairing was denied in the app.",
    expired: "The code ran out before it was approved. Try again."
  };
  var Pairing = class {
    constructor(onChange) {
      this.onChange = onChange;
    }
    onChange;
    ticket = null;
    /** Why the last attempt failed. */
    failure = "";
    async begin() {
      const { value: ticket, problem } = await ask("beginPairing");
      this.set(ticket ?? null, problem?.kind === "failed" ? explain(problem).fix : "");
      while (ticket && this.ticket === ticket) {
        await delay(POLL_MS);
        const { value: status, problem: problem2 } = await ask("pollPairing", ticket);
        if (status === "pending" || this.ticket !== ticket) continue;
        this.set(
          null,
          problem2 ? `The pairing stopped. ${explain(problem2).title}.` : ENDINGS[status] ?? ENDINGS.expired
        );
      }
    }
    view({ code }) {
      return statusLine(
        "clock",
        "Compare this code",
        h("p", { class: "code" }, code),
        h("p", { class: "soft" }, "The Reticent app is showing a code too. If the two are the same, approve it there."),
        button("Cancel", () => this.set(null, ""))
      );
    }
    set(ticket, failure) {
      this.ticket = ticket;
      this.failure = failure;
      this.onChange();
    }
  };

  // src/sites/subreddit.ts
  function subredditIn(path) {
    return /^\/?r\/(\w+)(?:\/|$)/.exec(path ?? "")?.[1]?.toLowerCase();
  }

  // src/pages/options/scope.ts
  function parseScope(typed) {
    const text = typed.trim().toLowerCase();
    const address = /^\/?r\//.test(text) ? `reddit.com/${text.replace(/^\//, "")}` : text;
    const url = URL.parse(address.includes("://") ? address : `https://${address}`);
    if (!url || !/^[a-z0-9-]+(\.[a-z0-9-]+)+$/.test(url.hostname)) return null;
    const site = siteName(url.hostname);
    if (site !== "reddit.com" || !url.pathname.startsWith("/r/")) return { site };
    const community = subredditIn(url.pathname);
    return community ? { site, community } : null;
  }

  // src/pages/options/rules.ts
  var ACTIONS = {
    hold: "Hold the post",
    underline: "Underline",
    note: "Note only",
    off: "Off"
  };
  function options(entries, chosen) {
    return entries.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  }
  function actionSelect(rule, label, change, fallback) {
    const onchange = () => change({ rule: { ...rule, action: select.value || null } });
    const entries = Object.entries(ACTIONS);
    if (fallback) entries.unshift(["", `${ACTIONS[fallback]} (default)`]);
    const select = h(
      "select",
      { "aria-label": label, onchange },
      ...options(entries, rule.action ?? "")
    );
    return select;
  }
  function rulesSection(settings, aspects, change) {
    const row = ({ id, name, why, action }) => {
      const rule = findRule(settings, id, {}) ?? { aspect: id, action: null };
      const text = h("span", {}, h("strong", {}, name), h("span", { class: "soft" }, why));
      return h("li", {}, text, actionSelect(rule, name, change, action));
    };
    const groups = [...new Set(aspects.map(({ group }) => group))].map((group) => {
      const members = aspects.filter((aspect) => aspect.group === group);
      const changed = members.filter(({ id }) => findRule(settings, id, {})).length;
      const summary = h(
        "summary",
        { id: `group-${group}` },
        group,
        changed > 0 && h("span", { class: "soft" }, ` \xB7 ${changed} changed`)
      );
      return h("details", { class: "group" }, summary, list(members.map(row)));
    });
    return section(
      "Rules",
      "Choose what happens for each kind of detail. Two different underlined kinds also hold a post.",
      ...groups
    );
  }
  function exceptionForm(aspects, change) {
    const aspect = h(
      "select",
      { id: "new-aspect" },
      ...options(
        aspects.map(({ id, name }) => [id, name]),
        ""
      )
    );
    const action = h("select", { id: "new-action" }, ...options(Object.entries(ACTIONS), "off"));
    const oninput = () => where.setCustomValidity(
      parseScope(where.value) ? "" : "Enter a site, like x.com, or a subreddit, like r/diabetes."
    );
    const where = h("input", {
      type: "text",
      id: "new-scope",
      placeholder: "r/diabetes or x.com",
      required: true,
      oninput
    });
    const onsubmit = (event) => {
      event.preventDefault();
      const scope = parseScope(where.value);
      if (scope) change({ rule: { aspect: aspect.value, action: action.value, ...scope } });
    };
    const field = (label, control) => h("div", { class: "field" }, h("label", { for: control.id }, label), control);
    const add = h("button", { type: "submit" }, "Add exception");
    return h(
      "form",
      { class: "row fields", onsubmit },
      field("Kind of detail", aspect),
      field("Where", where),
      field("What to do", action),
      add
    );
  }
  function exceptionsSection(settings, aspects, change) {
    const row = (rule) => {
      const label = `${aspects.find(({ id }) => id === rule.aspect)?.name ?? rule.aspect} ${describeScope(rule)}`;
      const remove = button("Remove", () => change({ rule: { ...rule, action: null } }), {
        class: "link",
        "aria-label": `Remove ${label}`
      });
      return h("li", {}, h("span", {}, label), actionSelect(rule, label, change), remove);
    };
    return section(
      "Exceptions",
      "Rules for one site or one subreddit. They win over the rules above.",
      exceptionForm(aspects, change),
      list(settings.rules.filter(({ site }) => site).map(row))
    );
  }

  // src/pages/options/index.ts
  var RETRY_MS = 2e3;
  var SAVED_MS = 2500;
  var main = document.querySelector("main");
  var toast = document.getElementById("toast");
  var pairing = new Pairing(() => refresh());
  var queue = Promise.resolve();
  var drawn = "";
  var retry;
  var toastTimer;
  function tell(problem) {
    clearTimeout(toastTimer);
    toast.textContent = problem ? `Not saved. ${explain(problem).fix}` : "Saved";
    if (!problem) toastTimer = setTimeout(() => toast.textContent = "", SAVED_MS);
  }
  function refresh(change = {}) {
    return queue = queue.then(() => update(change));
  }
  async function update(change) {
    clearTimeout(retry);
    if (change.set || change.rule) {
      tell((await ask("settings", change)).problem);
      drawn = "";
    }
    const [settingsResult, aspectsResult, added, { port }] = await Promise.all([
      ask("settings", {}),
      ask("aspects"),
      addedPatterns(),
      load()
    ]);
    const [settings, aspects] = [settingsResult.value, aspectsResult.value];
    const problem = settingsResult.problem ?? aspectsResult.problem;
    if (problem) retry = setTimeout(() => void refresh(), RETRY_MS);
    const state = JSON.stringify([settings, problem, added, port, pairing.ticket, pairing.failure]);
    if (state === drawn) return;
    drawn = state;
    const pause = settings && describePause(settings);
    const status = pairing.ticket ? pairing.view(pairing.ticket) : problem ? problemStatus(problem, { retry: () => refresh(), pair: () => pairing.begin() }) : statusLine(
      pause ? "clock" : "tick",
      pause ?? "Connected",
      h("p", { class: "soft" }, "Drafts go only to the Reticent app on this computer, and are never stored."),
      settings && pauseButton(settings, refresh)
    );
    redraw(
      main,
      h("section", { id: "connection" }, status, pairing.failure && h("p", { class: "trouble" }, pairing.failure)),
      ...settings && aspects ? [
        sensitivitySection(settings, refresh),
        watchlistSection(settings, refresh),
        rulesSection(settings, aspects, refresh),
        exceptionsSection(settings, aspects, refresh),
        sitesSection(settings, added, refresh)
      ] : [],
      portSection(port, () => refresh())
    );
    document.getElementById("announcer").textContent = `${pairing.failure} ${status.querySelector("div").innerText}`;
  }
  window.addEventListener("focus", () => void refresh());
  if (location.hash === "#pair") {
    history.replaceState(null, "", location.pathname);
    void pairing.begin();
  } else {
    void refresh();
  }
})();
