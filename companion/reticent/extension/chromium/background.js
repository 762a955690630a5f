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
  async function addedPatterns() {
    const { origins = [] } = await chrome.permissions.getAll();
    return origins.filter((origin) => origin !== LOOPBACK_PATTERN && !BUILT_IN_PATTERNS.includes(origin));
  }

  // src/shared/problems.ts
  var CompanionError = class extends Error {
    constructor(kind, message = "") {
      super(message);
      this.kind = kind;
    }
    kind;
  };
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

  // src/shared/settings.ts
  var HOUR_MS = 36e5;
  function anHourFromNow() {
    return new Date(Date.now() + HOUR_MS).toISOString();
  }
  function withSitePaused(settings2, site, paused) {
    const others = settings2.paused_sites.filter((name) => name !== site);
    return { paused_sites: paused ? [...others, site] : others };
  }
  function findRule(settings2, aspect, { site, community }) {
    return settings2.rules.find(
      (rule) => rule.aspect === aspect && (rule.site ?? "") === (site ?? "") && (rule.community ?? "") === (community ?? "")
    );
  }

  // src/background/badge.ts
  var shown = null;
  function show(trouble) {
    if (trouble === shown) return;
    shown = trouble;
    void chrome.action.setBadgeText({ text: trouble && "!" });
    void chrome.action.setBadgeBackgroundColor({ color: "#b3261e" });
    void chrome.action.setTitle({ title: trouble || "Reticent" });
  }
  async function showConnection(request) {
    try {
      const answer2 = await request;
      show("");
      return answer2;
    } catch (error) {
      if (error instanceof CompanionError && error.kind !== "failed") show(explain({ kind: error.kind }).title);
      throw error;
    }
  }

  // src/shared/stored.ts
  function load() {
    return chrome.storage.local.get(["pairing", "port"]);
  }
  function save(change) {
    return chrome.storage.local.set(change);
  }

  // src/background/http.ts
  async function post({ port, route, body, limitMs, token }) {
    const signal = AbortSignal.timeout(limitMs);
    let response;
    let text;
    try {
      response = await fetch(`http://127.0.0.1:${port}/v1/${route}`, {
        method: "POST",
        headers: { "Content-Type": "application/json", ...token && { Authorization: `Bearer ${token}` } },
        body: JSON.stringify(body),
        credentials: "omit",
        redirect: "error",
        signal
      });
      text = await response.text();
    } catch {
      throw new CompanionError(signal.aborted ? "slow" : "unreachable");
    }
    const answer2 = parseObject(text);
    if (answer2 && response.ok) return answer2;
    const message = answer2?.error?.message;
    if (response.status === 404 || typeof message !== "string") throw new CompanionError("incompatible");
    throw response.status === 401 ? new CompanionError("unpaired") : new CompanionError("failed", message);
  }
  function parseObject(text) {
    try {
      const value = JSON.parse(text);
      return typeof value === "object" ? value : null;
    } catch {
      return null;
    }
  }

  // src/background/proof.ts
  var encoder = new TextEncoder();
  function freshNonce() {
    return crypto.randomUUID();
  }
  async function isGenuine(proof, token, port, nonce) {
    if (typeof proof !== "string" || !/^[0-9a-f]{64}$/i.test(proof)) return false;
    const secret = await crypto.subtle.digest("SHA-256", encoder.encode(token));
    const key = await crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, ["verify"]);
    const signature = Uint8Array.from(proof.match(/../g) ?? [], (pair) => parseInt(pair, 16));
    return crypto.subtle.verify("HMAC", key, signature, encoder.encode(`reticent-hello
${port}
${nonce}`));
  }

  // src/background/companion.ts
  var PROTOCOL = 1;
  var USUAL_PORTS = [47821, 47822, 47823, 47824, 47825];
  var PROMPT_LIMIT_MS = 3e3;
  var WORK_LIMIT_MS = 2e4;
  var CLOSEST_FIRST = ["unpaired", "failed", "incompatible", "slow", "unreachable"];
  var lastPort = null;
  async function greet(port, pairing) {
    const nonce = freshNonce();
    const body = pairing ? { nonce, client: pairing.client } : {};
    const hello = await post({ port, route: "hello", body, limitMs: PROMPT_LIMIT_MS });
    if (hello.app !== "reticent" || hello.protocol !== PROTOCOL) throw new CompanionError("incompatible");
    if (pairing && !await isGenuine(hello.proof, pairing.token, port, nonce)) throw new CompanionError("unpaired");
    return port;
  }
  async function locate(pairing) {
    if (!await chrome.permissions.contains({ origins: [LOOPBACK_PATTERN] })) throw new CompanionError("unpermitted");
    const { port } = await load();
    const ports = port ? [port] : USUAL_PORTS;
    const failures = [];
    for (const group of [ports.filter((each) => each === lastPort), ports.filter((each) => each !== lastPort)]) {
      try {
        return lastPort = await Promise.any(group.map((each) => greet(each, pairing)));
      } catch (error) {
        failures.push(...error.errors);
      }
    }
    lastPort = null;
    throw failures.toSorted((a, b) => CLOSEST_FIRST.indexOf(a.kind) - CLOSEST_FIRST.indexOf(b.kind))[0];
  }
  async function call(route, body) {
    const { pairing } = await load();
    const port = await locate(pairing);
    if (!pairing) throw new CompanionError("unpaired");
    return post({ port, route, body, token: pairing.token, limitMs: WORK_LIMIT_MS });
  }

  // src/background/offsets.ts
  function toUtf16(report, text) {
    const units = [0];
    for (const character of text) units.push(units.at(-1) + character.length);
    const convert = (extent) => ({
      ...extent,
      start: units[extent.start] ?? text.length,
      end: units[extent.end] ?? text.length
    });
    const { level, hold, coverage, paused, notices } = report;
    return {
      ...{ level, hold, coverage, paused, notices },
      blur: report.blur?.map(convert),
      findings: report.findings.map((finding) => ({
        ...finding,
        spans: finding.spans.map(convert),
        suggestions: finding.suggestions?.map((suggestion) => ({ ...suggestion, edits: suggestion.edits.map(convert) }))
      }))
    };
  }

  // src/background/pairing.ts
  var BROWSERS = [
    ["Firefox/", "Firefox"],
    ["Edg/", "Edge"],
    ["OPR/", "Opera"]
  ];
  async function beginPairing() {
    const port = await locate();
    const name = BROWSERS.find(([mark]) => navigator.userAgent.includes(mark))?.[1] ?? "Chrome or Chromium";
    const { request, code } = await post({ port, route: "pair", body: { name }, limitMs: PROMPT_LIMIT_MS });
    return { port, request, code };
  }
  async function pollPairing({ port, request }) {
    const { status, client, token } = await post({
      port,
      route: "pair/status",
      body: { request },
      limitMs: PROMPT_LIMIT_MS
    });
    if (status === "approved") await save({ pairing: { client, token } });
    return status;
  }

  // src/background/tabs.ts
  var SCRIPT = "content.js";
  var registering = Promise.resolve();
  async function register() {
    const matches = await addedPatterns();
    await chrome.scripting.unregisterContentScripts();
    if (!matches.length) return;
    await chrome.scripting.registerContentScripts([
      {
        id: "added-sites",
        js: [SCRIPT],
        matches,
        excludeMatches: BUILT_IN_PATTERNS,
        runAt: "document_start",
        allFrames: true,
        matchOriginAsFallback: true
      }
    ]);
  }
  function registerAddedSites() {
    return registering = registering.then(register, register);
  }
  async function enterOpenTabs(patterns) {
    const url = patterns.filter((pattern) => pattern !== LOOPBACK_PATTERN);
    const tabs = url.length ? await chrome.tabs.query({ url }) : [];
    await Promise.allSettled(
      tabs.map(({ id }) => chrome.scripting.executeScript({ target: { tabId: id, allFrames: true }, files: [SCRIPT] }))
    );
  }
  async function announceChange() {
    const tabs = await chrome.tabs.query({});
    await Promise.allSettled(tabs.map(({ id }) => chrome.tabs.sendMessage(id, "settingsChanged")));
  }

  // src/background/calls.ts
  async function settings(change = {}) {
    const changed = await showConnection(call("settings", change));
    if (change.set || change.rule) void announceChange();
    return changed;
  }
  var siteCalls = {
    check: async (request) => toUtf16(await showConnection(call("check", request)), request.text),
    posted: (aspects, context) => call("posted", { aspects, context }),
    checksPrivateMessages: async () => (await settings()).private_messages,
    async setRule(rule) {
      const before = findRule(await settings(), rule.aspect, rule);
      await settings({ rule });
      return { ...rule, action: before?.action ?? null };
    },
    async pause(site) {
      await settings({ set: site ? withSitePaused(await settings(), site, true) : { paused_until: anHourFromNow() } });
    },
    openOptions: () => chrome.runtime.openOptionsPage()
  };
  var pageCalls = {
    settings,
    aspects: async () => (await call("aspects", {})).aspects,
    beginPairing,
    pollPairing
  };

  // src/background/index.ts
  async function isTurnedOn(origin) {
    const url = URL.parse(origin ?? "");
    if (!url) return false;
    return BUILT_IN_PATTERNS.includes(patternFor(url.hostname)) || chrome.permissions.contains({ origins: [`${url.protocol}//${url.hostname}/*`] });
  }
  async function answer({ name, args }, sender) {
    const fromOwnPage = sender.url?.startsWith(chrome.runtime.getURL(""));
    const handlers = fromOwnPage ? { ...siteCalls, ...pageCalls } : siteCalls;
    try {
      if (!Object.hasOwn(handlers, name) || !(fromOwnPage || await isTurnedOn(sender.origin)))
        throw new CompanionError("off");
      return { value: await handlers[name](...args) };
    } catch (error) {
      return {
        problem: error instanceof CompanionError ? { kind: error.kind, message: error.message } : { kind: "failed" }
      };
    }
  }
  async function onInstalled(reason) {
    if (reason === "install") await chrome.runtime.openOptionsPage();
    await registerAddedSites();
    await enterOpenTabs([...BUILT_IN_PATTERNS, ...await addedPatterns()]);
  }
  async function onPermissionsChanged(added = []) {
    await registerAddedSites();
    await enterOpenTabs(added);
    await announceChange();
  }
  chrome.runtime.onMessage.addListener((message, sender, respond) => {
    void answer(message, sender).then(respond);
    return true;
  });
  chrome.runtime.onInstalled.addListener(({ reason }) => void onInstalled(reason));
  chrome.permissions.onAdded.addListener(({ origins }) => void onPermissionsChanged(origins));
  chrome.permissions.onRemoved.addListener(() => void onPermissionsChanged());
  chrome.storage.local.onChanged.addListener(() => void announceChange());
  var storage = chrome.storage.local;
  storage["setAccessLevel"]?.({ accessLevel: "TRUSTED_CONTEXTS" }).catch(() => void 0);
})();
