"use strict";
(() => {
  // src/shared/text.ts
  function applyEdits(text, edits) {
    return lastFirst(edits).reduce(
      (result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end),
      text
    );
  }
  function lastFirst(edits) {
    return edits.toSorted((a, b) => a.start - b.start || a.end - b.end).reverse();
  }
  function invertEdits(text, edits) {
    let shift = 0;
    return lastFirst(edits).reverse().map((edit) => {
      const start2 = edit.start + shift;
      shift += edit.text.length - (edit.end - edit.start);
      return { start: start2, end: start2 + edit.text.length, text: text.slice(edit.start, edit.end) };
    });
  }
  function mergeEdits(text, edits) {
    const start2 = Math.min(...edits.map((edit) => edit.start));
    const end = Math.max(...edits.map((edit) => edit.end));
    const result = applyEdits(text, edits);
    return { start: start2, end, text: result.slice(start2, result.length - (text.length - end)) };
  }
  function difference(before, after) {
    const shorter = Math.min(before.length, after.length);
    let start2 = 0;
    while (start2 < shorter && before.charCodeAt(start2) === after.charCodeAt(start2)) start2++;
    let tail = 0;
    while (tail < shorter - start2 && before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)) {
      tail++;
    }
    return { start: start2, end: before.length - tail, text: after.slice(start2, after.length - tail) };
  }
  function follow(extent, edit) {
    if (extent.end <= edit.start) return { start: extent.start, end: extent.end };
    if (extent.start < edit.end) return null;
    const shift = edit.text.length - (edit.end - edit.start);
    return { start: extent.start + shift, end: extent.end + shift };
  }

  // src/shared/wait.ts
  function delay(ms) {
    return new Promise((resolve) => setTimeout(resolve, ms));
  }
  async function until(condition, limitMs) {
    const deadline = performance.now() + limitMs;
    do
      await delay(10);
    while (!condition() && performance.now() < deadline);
    return condition();
  }

  // src/editors/editor.ts
  function typeOverSelection(text) {
    if (text) document.execCommand("insertText", false, text);
    else document.execCommand("delete");
  }

  // src/editors/text-map.ts
  var BLOCKS = new Set("BLOCKQUOTE DIV H1 H2 H3 H4 H5 H6 HR LI OL P PRE TABLE TD TH TR UL".split(" "));
  var UNREAD = /* @__PURE__ */ new Set(["SCRIPT", "STYLE", "TEMPLATE", "BUTTON"]);
  var TextMap = class {
    constructor(root) {
      this.root = root;
      this.read(root);
    }
    root;
    text = "";
    runs = [];
    /** An empty line has no text node, only a <br>. */
    breaks = [];
    /** Whether a line has begun that the next block must end. */
    lineOpen = false;
    breakDue = false;
    /** The DOM position of an offset. Between two nodes, a start leans on the later and an end on the earlier. */
    position(offset, side) {
      const run = side === "start" ? this.runs.find(({ node, start: start2 }) => offset < start2 + node.length) ?? this.runs.at(-1) : this.runs.findLast(({ start: start2 }) => start2 < offset) ?? this.runs[0];
      return run ? [run.node, Math.max(0, Math.min(offset - run.start, run.node.length))] : null;
    }
    caret(offset) {
      const run = this.runs.find(({ node, start: start2 }) => start2 <= offset && offset <= start2 + node.length);
      if (run) return [run.node, offset - run.start];
      const blank = this.breaks.find(({ start: start2 }) => start2 === offset)?.node;
      return blank ? [blank.parentNode, [...blank.parentNode.childNodes].indexOf(blank)] : [this.root, 0];
    }
    offset(node, inside) {
      const own = this.runs.find((run) => run.node === node);
      if (own) return own.start + inside;
      const blank = this.breaks.find((each) => each.node === node || each.node === node.childNodes[inside]);
      if (blank) return blank.start;
      const point = new Range();
      point.setStart(node, inside);
      const before = this.runs.findLast((run) => point.comparePoint(run.node, 0) < 0);
      return before ? before.start + before.node.length : 0;
    }
    read(parent) {
      for (let node = parent.firstChild; node; node = node.nextSibling) {
        if (node.nodeType === Node.TEXT_NODE) {
          this.readText(node);
          continue;
        }
        const name = node.nodeName;
        if (name === "BR") {
          this.beginLine();
          this.breaks.push({ node, start: this.text.length });
          this.breakDue = true;
        } else if (BLOCKS.has(name)) {
          this.breakDue ||= this.lineOpen;
          this.read(node);
          this.breakDue ||= this.lineOpen;
        } else if (!UNREAD.has(name)) {
          this.read(node);
        }
      }
    }
    readText(node) {
      const data = node.data;
      if (!data) return;
      this.beginLine();
      this.runs.push({ node, start: this.text.length });
      this.text += data.replaceAll("\xA0", " ");
    }
    beginLine() {
      if (this.breakDue) this.text += "\n";
      this.breakDue = false;
      this.lineOpen = true;
    }
  };

  // src/editors/rich.ts
  var SELECTION_LIMIT_MS = 300;
  var SELECTION_ATTEMPTS = 3;
  var RichEditor = class {
    constructor(element, onChange) {
      this.element = element;
      this.observer = new MutationObserver(() => {
        this.cached = null;
        onChange();
      });
      this.observer.observe(element, { subtree: true, childList: true, characterData: true });
    }
    element;
    cached = null;
    observer;
    text() {
      return this.map().text;
    }
    boxes(extent) {
      const [from, to] = this.ends(extent);
      if (!from || !to) return [];
      const range = new Range();
      range.setStart(...from);
      range.setEnd(...to);
      return [...range.getClientRects()];
    }
    selection() {
      const selection = getSelection();
      if (!selection?.rangeCount) return null;
      const root = this.element.getRootNode();
      const range = root instanceof ShadowRoot && "getComposedRanges" in selection ? selection.getComposedRanges({ shadowRoots: [root] })[0] : selection.getRangeAt(0);
      if (!range || !this.element.contains(range.startContainer) || !this.element.contains(range.endContainer))
        return null;
      const map = this.map();
      return {
        start: map.offset(range.startContainer, range.startOffset),
        end: map.offset(range.endContainer, range.endOffset)
      };
    }
    select(extent) {
      this.element.focus({ preventScroll: true });
      const [from, to] = this.ends(extent);
      if (from && to) getSelection()?.setBaseAndExtent(...from, ...to);
    }
    /** One step an edit, so that the links, mentions and formatting between them are kept. */
    plan(edits) {
      return lastFirst(edits);
    }
    async replace(edit) {
      const text = this.text();
      this.element.focus({ preventScroll: true });
      for (let attempt = 0; attempt < SELECTION_ATTEMPTS; attempt++) {
        await delay(0);
        await this.selectAndSettle(edit);
        if (this.text() !== text) return;
        const selected = this.selection();
        if (selected?.start === edit.start && selected.end === edit.end) return this.write(edit.text);
      }
    }
    remeasure() {
    }
    dispose() {
      this.observer.disconnect();
    }
    /** Replaces the selection. */
    write(text) {
      typeOverSelection(text);
    }
    /** Libraries learn of a selection from `selectionchange`, which comes later than the change itself. */
    async selectAndSettle(extent) {
      const noticed = new Promise((resolve) => document.addEventListener("selectionchange", resolve, { once: true }));
      this.select(extent);
      await Promise.race([noticed, delay(SELECTION_LIMIT_MS)]);
      await delay(0);
    }
    ends({ start: start2, end }) {
      const map = this.map();
      return start2 === end ? [map.caret(start2), map.caret(end)] : [map.position(start2, "start"), map.position(end, "end")];
    }
    map() {
      if (this.observer.takeRecords().length) this.cached = null;
      return this.cached ??= new TextMap(this.element);
    }
  };

  // src/editors/draftjs.ts
  var BACKSPACE = 8;
  var DraftJsEditor = class extends RichEditor {
    static selector = ".public-DraftEditor-content";
    write(text) {
      const backspace = { key: "Backspace", keyCode: BACKSPACE, which: BACKSPACE, bubbles: true, cancelable: true };
      this.element.dispatchEvent(text ? pasteOf(text) : new KeyboardEvent("keydown", backspace));
    }
  };
  function pasteOf(text) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    if (typeof cloneInto === "function") {
      const getData = (type) => /^text(\/plain)?$/i.test(type) ? text : "";
      const value = cloneInto({ types: ["text/plain"], items: [], files: [], getData }, window, { cloneFunctions: true });
      Object.defineProperty(event.wrappedJSObject, "clipboardData", {
        value
      });
    }
    return event;
  }

  // src/editors/lexical.ts
  var LexicalEditor = class extends RichEditor {
    static selector = '[data-lexical-editor="true"]';
    write(text) {
      const intent = text ? { inputType: "insertReplacementText", data: text } : { inputType: "deleteByCut" };
      const event = new InputEvent("beforeinput", { ...intent, bubbles: true, cancelable: true, composed: true });
      if (this.element.dispatchEvent(event)) super.write(text);
    }
  };

  // src/editors/mirror.ts
  var LAYOUT_PROPERTIES = `direction font-family font-feature-settings font-kerning font-size font-stretch font-style
  font-variant-ligatures font-variation-settings font-weight letter-spacing line-height overflow-wrap padding-bottom
  padding-left padding-right padding-top tab-size text-align text-indent text-rendering text-transform white-space
  word-break word-spacing`.split(/\s+/);
  var Mirror = class {
    constructor(field, parent) {
      this.field = field;
      this.box.className = "mirror";
      parent.appendChild(this.box);
      this.restyle();
    }
    field;
    box = document.createElement("div");
    /** Each line is a block of its own, so that a keystroke lays out one paragraph and not the whole draft. */
    lines = [];
    text = null;
    restyle() {
      const { field, box } = this;
      const style = getComputedStyle(field);
      for (const name of LAYOUT_PROPERTIES) box.style.setProperty(name, style.getPropertyValue(name));
      const fraction = field.getBoundingClientRect().width - field.offsetWidth;
      box.style.width = `${field.clientWidth + (Math.abs(fraction) < 1 ? fraction : 0)}px`;
      if (field instanceof HTMLInputElement) {
        box.style.whiteSpace = "pre";
        box.style.lineHeight = `${field.clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom)}px`;
      }
    }
    boxes({ start: start2, end }) {
      this.copyText();
      const { field } = this;
      const [real, copy] = [field.getBoundingClientRect(), this.box.getBoundingClientRect()];
      const dx = real.left + field.clientLeft - field.scrollLeft - copy.left;
      const dy = real.top + field.clientTop - field.scrollTop - copy.top;
      const boxes = [];
      const range = new Range();
      let offset = 0;
      for (const [index, line] of this.lines.entries()) {
        if (offset >= end) break;
        if (offset + line.length > start2) {
          range.setStart(this.nodeOf(index), Math.max(start2 - offset, 0));
          range.setEnd(this.nodeOf(index), Math.min(end - offset, line.length));
          for (const box of range.getClientRects())
            boxes.push(new DOMRect(box.x + dx, box.y + dy, box.width, box.height));
        }
        offset += line.length + 1;
      }
      return boxes;
    }
    remove() {
      this.box.remove();
    }
    nodeOf(line) {
      return this.box.children[line].firstChild;
    }
    copyText() {
      if (this.text === this.field.value) return;
      this.text = this.field.value;
      const lines = this.text.split("\n");
      if (lines.length === this.lines.length) {
        for (const [index, line] of lines.entries()) {
          if (line === this.lines[index]) continue;
          const edit = difference(this.lines[index], line);
          this.nodeOf(index).replaceData(edit.start, edit.end - edit.start, edit.text);
        }
      } else {
        this.box.replaceChildren(...lines.map(lineBlock));
      }
      this.lines = lines;
    }
  };
  function lineBlock(line) {
    const block = document.createElement("div");
    block.append(new Text(line), document.createElement("br"));
    return block;
  }

  // src/editors/plain.ts
  var PlainEditor = class {
    constructor(element, backstage) {
      this.element = element;
      this.backstage = backstage;
    }
    element;
    backstage;
    mirror = null;
    text() {
      return this.element.value;
    }
    boxes(extent) {
      this.mirror ??= new Mirror(this.element, this.backstage());
      return this.mirror.boxes(extent);
    }
    selection() {
      return { start: this.element.selectionStart ?? 0, end: this.element.selectionEnd ?? 0 };
    }
    select({ start: start2, end }) {
      this.element.focus({ preventScroll: true });
      this.element.setSelectionRange(start2, end);
    }
    /** There is no formatting to keep, so the edits become one step, and one undo. */
    plan(edits) {
      return [mergeEdits(this.text(), edits)];
    }
    replace(edit) {
      this.select(edit);
      typeOverSelection(edit.text);
      return Promise.resolve();
    }
    remeasure() {
      this.mirror?.restyle();
    }
    dispose() {
      this.mirror?.remove();
    }
  };

  // src/editors/index.ts
  var TEXT_BOX = 'textarea, [contenteditable]:not([contenteditable="false"])';
  function fieldAt(element) {
    if (element instanceof HTMLTextAreaElement || element instanceof HTMLInputElement)
      return element.readOnly ? null : element;
    if (!(element instanceof HTMLElement) || !element.isContentEditable) return null;
    let field = element;
    while (field.parentElement?.isContentEditable) field = field.parentElement;
    return field;
  }
  function openEditor(field, onChange, backstage) {
    if (field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement)
      return new PlainEditor(field, backstage);
    const Family = [DraftJsEditor, LexicalEditor].find(({ selector }) => field.matches(selector)) ?? RichEditor;
    return new Family(field, onChange);
  }

  // src/shared/tree.ts
  function parentOf(node) {
    const parent = node.parentNode;
    return parent instanceof ShadowRoot ? parent.host : node.parentElement;
  }
  function* lineage(element) {
    for (let current = element; current; current = parentOf(current)) yield current;
  }
  function closest(element, selector) {
    for (const ancestor of lineage(element)) if (ancestor.matches(selector)) return ancestor;
    return null;
  }
  function findAll(root, selector, found = []) {
    if (root instanceof Element && root.shadowRoot) findAll(root.shadowRoot, selector, found);
    for (let child = root.firstElementChild; child; child = child.nextElementSibling) {
      if (child instanceof HTMLElement && child.matches(selector)) found.push(child);
      if (child.getAttribute("contenteditable") !== "true") findAll(child, selector, found);
    }
    return found;
  }
  function originOf(event) {
    return event.composedPath().find((target) => target instanceof Element) ?? null;
  }
  function focusedElement() {
    let focused = document.activeElement;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    return focused;
  }
  function isShown(element) {
    return element.checkVisibility();
  }

  // src/editors/sensitive.ts
  var SECRET_AUTOCOMPLETE = /\b(cc-|(current|new)-password|one-time-code)/i;
  var SECRET_NAME = /\b(pass ?(word|phrase|code|wd)|pwd|pin|otp|secret|cvv|cvc|iban|payment|billing|(credit|debit) ?card|(card|cc|account|routing) ?(number|num|no)|security code|(seed|recovery) (phrase|code)|(private|api) key)\b/i;
  var SECRET_INPUTS = 'input[type="password"], [autocomplete*="cc-"]';
  function namesASecret(name) {
    return SECRET_NAME.test(name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[^a-z]+/gi, " "));
  }
  function isSensitive(field) {
    if (field instanceof HTMLInputElement && field.type !== "text") return true;
    if (SECRET_AUTOCOMPLETE.test(field.getAttribute("autocomplete") ?? "")) return true;
    const labels = [...field.labels ?? []].map((label) => label.textContent);
    const attributes = ["name", "id", "aria-label", "placeholder"].map((name) => field.getAttribute(name));
    if ([...attributes, ...labels].some((name) => name && namesASecret(name))) return true;
    if (/disc|circle|square/.test(getComputedStyle(field).getPropertyValue("-webkit-text-security"))) return true;
    return Boolean(closest(field, "form")?.querySelector(SECRET_INPUTS));
  }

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
  function patternFor(hostname2) {
    return `*://${hostname2}/*`;
  }
  function siteName(hostname2) {
    return Object.keys(BUILT_IN).find((name) => BUILT_IN[name]?.includes(hostname2)) ?? hostname2.replace(/^www\./, "");
  }

  // src/sites/site.ts
  var THREAD_LENGTH = 4;
  var COMMENT_LIMIT = 2e3;
  function looseForm(fields, submit, boundary) {
    const rootOf2 = (inside) => {
      for (const ancestor of lineage(inside)) {
        if (ancestor.querySelector(fields) && ancestor.querySelector(submit)) return ancestor;
        if (ancestor.matches(boundary)) break;
      }
      return null;
    };
    return { fields, submit, rootOf: rootOf2 };
  }
  function rootedForm(root, fields, submit) {
    return { fields, submit, rootOf: (inside) => closest(inside, root) };
  }
  function sendsOnEnter(form) {
    return { ...form, entersPost: (_, event) => !event.shiftKey };
  }
  function readThread(elements, account4, partsOf) {
    return elements.slice(-THREAD_LENGTH).flatMap((element) => {
      const { body, author, time } = partsOf(element);
      const text = body instanceof HTMLElement ? body.innerText.trim().slice(0, COMMENT_LIMIT) : "";
      if (!text) return [];
      const comment2 = { author: author?.trim() ?? "", text };
      const when = new Date(time?.getAttribute("datetime") ?? NaN);
      if (!Number.isNaN(when.getTime())) comment2.time = when.toISOString();
      if (account4 && comment2.author.toLowerCase() === account4.toLowerCase()) comment2.mine = true;
      return [comment2];
    });
  }

  // src/sites/bluesky.ts
  var COMPOSER = '[data-testid="composePostView"]';
  var bluesky = {
    forms: [
      rootedForm(COMPOSER, TEXT_BOX, '[data-testid="composerPublishBtn"]'),
      sendsOnEnter(looseForm(TEXT_BOX, '[aria-label="Send message"]', "main"))
    ],
    isPrivate: (field) => location.pathname.startsWith("/messages") && !closest(field, COMPOSER)
  };

  // src/sites/mastodon.ts
  var FORM = "form.compose-form";
  var CONTENT_WARNING = "#cw-spoiler-input";
  var PRIVATE_MENTION = "button :is(.icon-at, .fa-at)";
  var mastodon = {
    forms: [
      {
        ...rootedForm(FORM, `textarea, ${CONTENT_WARNING}`, 'button[type="submit"]'),
        // Older servers post on Enter in the warning field, and the glitch-soc fork on Alt+Enter.
        entersPost: (field, event) => event.altKey || field.matches(CONTENT_WARNING)
      }
    ],
    isPrivate: (field) => !!closest(field, FORM)?.querySelector(PRIVATE_MENTION)
  };

  // src/sites/subreddit.ts
  function subredditIn(path) {
    return /^\/?r\/(\w+)(?:\/|$)/.exec(path ?? "")?.[1]?.toLowerCase();
  }

  // src/sites/old-reddit.ts
  function account() {
    return document.querySelector('#header-bottom-right .user a[href*="/user/"]')?.textContent ?? void 0;
  }
  function thread(root) {
    const chain = [...lineage(root)].filter((element) => element.matches(".thing.comment")).reverse();
    const entries = [document.querySelector("#siteTable .thing.link"), ...chain].flatMap((thing) => thing?.querySelector(":scope > .entry") ?? []).filter((entry) => !entry.contains(root));
    return readThread(entries, account(), (entry) => ({
      body: entry.querySelector(".usertext-body .md") ?? entry.querySelector("a.title"),
      author: entry.querySelector(".tagline a.author")?.textContent,
      time: entry.querySelector(".tagline time")
    }));
  }
  var oldReddit = {
    forms: [
      rootedForm("form#newlink", "#title-field textarea, #text-field textarea", '.spacer .btn, button[name="submit"]'),
      rootedForm("form#compose-message", "textarea", 'button[type="submit"]'),
      { ...rootedForm("form.usertext", ".usertext-edit textarea", ".save"), thread }
    ],
    isPrivate: () => /^(\/r\/\w+)?\/message\b/.test(location.pathname),
    context(root) {
      const chosen = root.querySelector('input[name="sr"]')?.value.replace(/^\/?r\//, "");
      return { community: subredditIn(chosen ? `r/${chosen}` : location.pathname), account: account() };
    }
  };

  // src/sites/reddit.ts
  var COMPOSER2 = "shreddit-composer, shreddit-simple-composer";
  var POST_BUTTON = "#submit-post-button";
  var COMMENT_BUTTON = '#comment-composer-submit-button, [slot="submit-button"], faceplate-form button[type="submit"]';
  var CHAT = "rs-app, rs-message-composer";
  function account2() {
    return document.querySelector("rs-current-user")?.getAttribute("display-name") ?? void 0;
  }
  function thread2(root) {
    const parentId = closest(root, "[parent-id]")?.getAttribute("parent-id");
    const parent = parentId ? document.querySelector(`shreddit-comment[thingid="${CSS.escape(parentId)}"]`) : null;
    const chain = [...lineage(parent ?? root)].filter((element) => element.matches("shreddit-comment")).reverse();
    const post = document.querySelector("shreddit-post");
    return readThread(post && !post.contains(root) ? [post, ...chain] : chain, account2(), (item) => {
      const own = (selector) => [...item.querySelectorAll(selector)].find((part) => part.closest("shreddit-comment, shreddit-post") === item);
      return {
        body: own('[slot="comment"], [slot="text-body"]') ?? own('[slot="title"]'),
        author: item.getAttribute("author"),
        time: own("time")
      };
    });
  }
  var newPost = {
    ...looseForm(COMPOSER2, POST_BUTTON, "main, comment-composer-host, shreddit-comment"),
    fields: TEXT_BOX
  };
  var comment = {
    fields: TEXT_BOX,
    submit: COMMENT_BUTTON,
    rootOf(inside) {
      const form = closest(inside, "faceplate-form, form");
      return form?.querySelector(COMPOSER2) ? form : closest(inside, COMPOSER2);
    },
    thread: thread2
  };
  var chat = sendsOnEnter(
    rootedForm("rs-message-composer", "textarea", 'button[type="submit"], button[aria-label^="Send"]')
  );
  var reddit = {
    forms: [chat, newPost, comment],
    isPrivate: (field) => location.hostname.startsWith("chat.") || /^\/(chat|message|mail)\b/.test(location.pathname) || !!closest(field, CHAT),
    context: () => ({ community: subredditIn(location.pathname), account: account2() })
  };

  // src/sites/x.ts
  var POST_FIELD = '[data-testid^="tweetTextarea_"][contenteditable="true"]';
  var POST_BUTTON2 = '[data-testid="tweetButton"], [data-testid="tweetButtonInline"]';
  var MESSAGE_FIELD = '[data-testid="dmComposerTextInput"], [data-testid="dm-composer-textarea"]';
  var MESSAGE_BUTTON = '[data-testid="dmComposerSendButton"], [data-testid="dm-composer-send-button"]';
  var MESSAGE_AREA = '[data-testid="DMDrawer"], [data-testid^="dm"], [data-testid^="chat-drawer"]';
  var BOUNDARY = '[role="dialog"], [data-testid="primaryColumn"], main';
  function account3() {
    return document.querySelector('[data-testid="AppTabBar_Profile_Link"]')?.getAttribute("href")?.slice(1);
  }
  function thread3(root) {
    const conversation = /\/status\/\d+/.test(location.pathname) ? closest(root, BOUNDARY) : null;
    const scope = closest(root, '[role="dialog"]') ?? conversation;
    const field = root.querySelector(POST_FIELD);
    if (!scope || !field) return [];
    const above = [...scope.querySelectorAll('[data-testid="tweet"]')].filter(
      (tweet) => tweet.compareDocumentPosition(field) === Node.DOCUMENT_POSITION_FOLLOWING
    );
    return readThread(above, account3(), (tweet) => ({
      body: tweet.querySelector('[data-testid="tweetText"]'),
      author: /@(\w+)(?!.*@)/s.exec(tweet.querySelector('[data-testid="User-Name"]')?.innerText ?? "")?.[1],
      time: tweet.querySelector("time")
    }));
  }
  var inline = looseForm(POST_FIELD, POST_BUTTON2, BOUNDARY);
  function rootOf(inside) {
    const root = inline.rootOf(inside);
    return closest(root, '[role="dialog"]') ?? root;
  }
  var x = {
    forms: [{ ...inline, rootOf, thread: thread3 }, sendsOnEnter(looseForm(MESSAGE_FIELD, MESSAGE_BUTTON, BOUNDARY))],
    isPrivate: (field) => !field.matches(POST_FIELD) && (/^\/(messages|i\/chat)\b/.test(location.pathname) || !!closest(field, MESSAGE_AREA)),
    context: () => ({ account: account3() })
  };

  // src/sites/index.ts
  function hostname() {
    return URL.parse(window.origin)?.hostname ?? "";
  }
  function currentSiteName() {
    return siteName(hostname());
  }
  function currentSite() {
    switch (currentSiteName()) {
      case "x.com":
        return x;
      case "bsky.app":
        return bluesky;
      case "reddit.com":
        return hostname().startsWith("old.") || document.getElementById("header-bottom-left") ? oldReddit : reddit;
      default:
        return mastodon;
    }
  }

  // src/content/composer.ts
  var SEARCH = 'search, [role="search"], [role="searchbox"], [name="q"]';
  function isProse(field) {
    return fieldAt(field) === field && !closest(field, SEARCH) && !isSensitive(field);
  }
  function composerOfField(field) {
    if (!isProse(field)) return null;
    for (const form of currentSite().forms) {
      const root = field.matches(form.fields) ? form.rootOf(field) : null;
      if (root && findAll(root, form.submit).length) return { root, form };
    }
    return field.matches(TEXT_BOX) ? { root: field, form: null } : null;
  }
  function composerOfButton(element) {
    for (const form of currentSite().forms) {
      const button2 = closest(element, form.submit);
      const root = button2 && form.rootOf(button2);
      if (root) return { root, form };
    }
    return null;
  }
  function fieldsOf({ root, form }) {
    return (form ? findAll(root, form.fields) : [root]).filter(
      (field) => isShown(field) && isProse(field)
    );
  }
  function postButtonOf({ root, form }) {
    const button2 = form && findAll(root, form.submit).find(isShown);
    return button2 ? findAll(button2, "button")[0] ?? button2 : null;
  }
  function isPrivate(composer) {
    const site = currentSite();
    return fieldsOf(composer).some((field) => site.isPrivate(field));
  }

  // src/content/parts.ts
  var SEPARATOR = "\n\n";
  function join(editors) {
    let whole = "";
    const parts = editors.map((editor) => {
      const text = editor.text();
      if (whole && text) whole += SEPARATOR;
      const start2 = whole.length;
      whole += text;
      return { editor, text, start: start2 };
    });
    return { text: whole, parts };
  }
  function within(part, extents) {
    const end = part.start + part.text.length;
    const touches = (extent) => extent.start === extent.end ? part.text && part.start <= extent.start && extent.start <= end : Math.max(extent.start, part.start) < Math.min(extent.end, end);
    return extents.filter(touches).map((extent) => ({
      ...extent,
      start: Math.max(extent.start, part.start) - part.start,
      end: Math.min(extent.end, end) - part.start
    }));
  }

  // src/content/rewording.ts
  var SETTLE_LIMIT_MS = 1500;
  function changesFor(parts, edits) {
    const share = (part) => edits.map((edit) => edit.start < part.start ? { ...edit, text: "" } : edit);
    return parts.map((part) => ({ editor: part.editor, text: part.text, edits: within(part, share(part)) })).filter((change) => change.edits.length);
  }
  function inverseOf(changes) {
    return changes.map(({ editor, text, edits }) => ({
      editor,
      text: applyEdits(text, edits),
      edits: invertEdits(text, edits)
    }));
  }
  function stillApply(changes) {
    return changes.every(({ editor, text }) => editor.text() === text);
  }
  async function perform(changes) {
    let steps = 0;
    for (const { editor, text, edits } of changes) {
      let expected = text;
      for (const edit of editor.plan(edits)) {
        if (editor.text() !== expected) return null;
        expected = applyEdits(expected, [edit]);
        await editor.replace(edit);
        if (!await until(() => editor.text() === expected, SETTLE_LIMIT_MS)) return null;
        steps++;
      }
    }
    return steps;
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
    const place2 = hadFocus ? controlsIn(parent).indexOf(focused) : 0;
    const unfolded = new Set([...parent.querySelectorAll("details[open] > summary")].map(identity));
    parent.replaceChildren(...present(children));
    for (const details of parent.querySelectorAll("details"))
      details.open ||= unfolded.has(identity(details.firstElementChild));
    if (!hadFocus) return;
    const controls = controlsIn(parent);
    const same = controls.find((control) => identity(control) === identity(focused));
    const fallback = parent.querySelector("[data-start]") ?? controls[Math.min(place2, controls.length - 1)];
    (same ?? fallback)?.focus({ preventScroll: true });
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

  // src/ui/place.ts
  var GAP = 6;
  var MARGIN = 8;
  var BUTTON_ROW_REACH = 80;
  function viewport() {
    return { width: Math.min(document.documentElement.clientWidth || innerWidth, innerWidth), height: innerHeight };
  }
  function overlap(a, b) {
    const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return width > 0 && height > 0 ? width * height : 0;
  }
  function onScreen(x2, y, { width, height }) {
    const room = viewport();
    const clamp = (value, most) => Math.max(MARGIN, Math.min(value, most - MARGIN));
    return new DOMRect(clamp(x2, room.width - width), clamp(y, room.height - height), width, height);
  }
  function place(element, anchors, align, keepClear) {
    const size = { width: element.offsetWidth, height: element.offsetHeight };
    const left = (anchor) => align === "left" ? anchor.left : anchor.right - size.width;
    const candidates = [
      ...anchors.map((anchor) => onScreen(left(anchor), anchor.bottom + GAP, size)),
      ...anchors.map((anchor) => onScreen(left(anchor), anchor.top - GAP - size.height, size)),
      ...anchors.map((anchor) => onScreen(anchor.right + GAP, anchor.top, size))
    ];
    const cost = (spot) => keepClear.reduce((sum, box) => sum + overlap(spot, box), 0);
    const best = candidates.reduce((winner, spot) => cost(spot) < cost(winner) ? spot : winner);
    element.style.left = `${Math.round(best.left)}px`;
    element.style.top = `${Math.round(best.top)}px`;
  }
  function downTo(editor, buttons) {
    const row = buttons.filter(({ top }) => top >= editor.top && top < editor.bottom + BUTTON_ROW_REACH);
    const bottom = Math.max(editor.bottom, ...row.map((button2) => button2.bottom));
    return new DOMRect(editor.x, editor.y, editor.width, bottom - editor.top);
  }
  function visibleCentre(box) {
    const room = viewport();
    const [left, right] = [Math.max(box.left, 0), Math.min(box.right, room.width)];
    const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, room.height)];
    return left < right && top < bottom ? [(left + right) / 2, (top + bottom) / 2] : null;
  }

  // src/ui/card.ts
  var Card = class {
    constructor(overlay, kind, dismiss) {
      this.overlay = overlay;
      this.kind = kind;
      this.dismiss = dismiss;
      const attributes = { class: `card for-${kind}`, "aria-labelledby": "title", "aria-describedby": "body" };
      this.element = this.modal ? h("dialog", { ...attributes, role: "alertdialog" }) : h("div", { ...attributes, role: "dialog" });
      overlay.layer.append(this.element);
      this.element.addEventListener("cancel", dismiss);
      this.element.addEventListener("click", (event) => {
        const box = this.element.getBoundingClientRect();
        const inside = event.x >= box.left && event.x <= box.right && event.y >= box.top && event.y <= box.bottom;
        if (event.target === this.element && !inside) dismiss();
      });
    }
    overlay;
    kind;
    dismiss;
    element;
    get modal() {
      return this.kind === "post";
    }
    draw({ title, lead, body, footer }, trouble) {
      const { element } = this;
      const scrolled = element.querySelector(".body")?.scrollTop ?? 0;
      const main = h("div", { class: "body", id: "body" }, lead && h("p", {}, lead), ...body);
      const close = button(icon("close"), this.dismiss, { class: "close", "aria-label": "Close" });
      redraw(
        element,
        h("div", { class: "top" }, icon("bubble"), h("h2", { id: "title" }, title), close),
        main,
        trouble && h("p", { class: "trouble", role: "alert" }, trouble),
        footer.some(Boolean) && h("div", { class: "footer" }, ...footer)
      );
      if (element instanceof HTMLDialogElement && !element.open) {
        element.querySelector("[data-start]")?.setAttribute("autofocus", "");
        element.showModal();
      }
      main.scrollTop = scrolled;
    }
    placeBy(anchor) {
      place(this.element, [anchor], "left", [anchor]);
    }
    focus() {
      const controls = controlsIn(this.element);
      (controls[1] ?? controls[0])?.focus({ preventScroll: true });
    }
    hasFocus() {
      return this.element.contains(this.overlay.focused());
    }
    /** Tab and the arrow keys go round the card's controls. */
    onKey(event) {
      if (event.key === "Enter" && (event.repeat || event.ctrlKey || event.metaKey)) return event.preventDefault();
      const step = { Tab: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const controls = controlsIn(this.element);
      const current = controls.indexOf(this.overlay.focused());
      controls.at((current + step) % controls.length)?.focus();
    }
    remove() {
      if (this.element instanceof HTMLDialogElement) this.element.close();
      this.element.remove();
    }
  };

  // src/shared/settings.ts
  function describeScope({ site, community }) {
    if (community) return `in r/${community}`;
    return site ? `on ${site}` : "everywhere";
  }

  // src/ui/summary.ts
  var NAMES_SHOWN = 3;
  function isWarning({ action }) {
    return action === "hold" || action === "underline";
  }
  function plain(icon2, label, spoken = label) {
    return { tone: "plain", icon: icon2, label, spoken: `Reticent: ${spoken}` };
  }
  function summarise({ stage, report, problem, reversible }) {
    if (stage === "checking" || stage === "slow") return plain("clock", "Checking\u2026");
    if (stage === "ignored") return plain("bubble", "Not sent yet? Press Post again");
    if (problem)
      return problem.kind === "off" ? null : plain("off", "Not checked", `not checked. ${explain(problem).title}.`);
    if (!report || report.paused) return null;
    const names = [...new Set(report.findings.filter(isWarning).map(({ name }) => name))];
    if (names.length) {
      const shown = names.length > NAMES_SHOWN ? [...names.slice(0, NAMES_SHOWN), `+${names.length - NAMES_SHOWN}`] : names;
      return {
        tone: report.hold ? "hold" : "underline",
        icon: report.hold ? "stop" : "eye",
        label: shown.join(" \xB7 "),
        spoken: `Reticent: this draft gives away ${names.join(", ")}. Press Alt+Shift+K for details.`
      };
    }
    const notice = report.coverage === "full" ? report.notices?.[0] : void 0;
    if (notice) return { ...plain("bubble", notice), tone: "quiet" };
    const anything = report.findings.length || report.notices?.length || reversible;
    return anything ? { tone: "quiet", icon: "bubble", label: "", spoken: "" } : null;
  }

  // src/ui/findings.ts
  var WORDS_SHOWN = 4;
  var SUGGESTIONS_SHOWN = 4;
  function keyOf({ aspect, about }) {
    return `${aspect}/${about}`;
  }
  function suggestionsFor({ suggestions = [] }, span) {
    const own = suggestions.filter(
      ({ edits }) => edits.some(({ start: start2, end }) => span && start2 < span.end && span.start < end)
    );
    return (own.length ? own : suggestions).slice(0, SUGGESTIONS_SHOWN);
  }
  function muteMenu(finding, { site, community }, actions) {
    const lasting = finding.source === "watchlist" ? [] : [community ? { site, community } : { site }, {}];
    const choice = (scope) => {
      const where = scope ? describeScope(scope) : "in this draft";
      const label = where.charAt(0).toUpperCase() + where.slice(1);
      return button(label, () => actions.mute(finding, scope), {
        "aria-label": `${label}: don\u2019t warn about ${finding.name}`
      });
    };
    return h(
      "details",
      { class: "mute" },
      h("summary", { "aria-label": `Don\u2019t warn about this: ${finding.name}` }, "Don\u2019t warn about this"),
      h("div", { class: "choices" }, ...[null, ...lasting].map(choice))
    );
  }
  function findingRow(finding, context, actions, span) {
    const words = [...new Set((span ? [span] : finding.spans).map(({ text }) => text))];
    const wording = ({ label, kind, edits }) => button(label, () => actions.reword(edits), {
      class: `suggestion ${kind}`,
      "aria-label": kind === "remove" ? `${label} (${finding.name})` : `Change to ${label} (${finding.name})`
    });
    return h(
      "li",
      { class: `finding ${finding.action}` },
      icon(finding.action === "hold" ? "stop" : isWarning(finding) ? "eye" : "bubble"),
      h(
        "div",
        { class: "heading" },
        h("h3", {}, finding.name, finding.action === "hold" && h("span", { class: "unseen" }, " (holds the post)")),
        finding.about === "other" && h("span", { class: "tag" }, "someone else\u2019s"),
        ...words.slice(0, WORDS_SHOWN).map((text) => h("q", {}, text)),
        words.length > WORDS_SHOWN && h("span", { class: "soft" }, `and ${words.length - WORDS_SHOWN} more`)
      ),
      finding.explanation && h("p", { class: "explanation" }, finding.explanation),
      h("p", { class: "soft" }, finding.why),
      h(
        "div",
        { class: "choices" },
        ...suggestionsFor(finding, span).map(wording),
        isWarning(finding) && muteMenu(finding, context, actions)
      )
    );
  }

  // src/ui/contents.ts
  var FIRST = { class: "primary", "data-start": true };
  var QUIET = { class: "link" };
  function blurAll(report, actions) {
    const { blur } = report;
    return !!blur?.length && button("Blur all", () => actions.reword(blur), { title: "Make every underlined detail vaguer" });
  }
  function mutedRow(muted, actions) {
    const where = muted.reverse ? describeScope(muted.reverse) : "in this draft";
    const undo = button("Undo", () => actions.unmute(muted), {
      ...QUIET,
      "aria-label": `Undo: warn about ${muted.name} again`
    });
    return h("p", { class: "notice" }, h("span", {}, `Not warning about ${muted.name} ${where}.`), undo);
  }
  function reportBody(draft, report, actions) {
    const context = draft.context();
    const list = (findings) => h("ul", {}, ...findings.map((finding) => findingRow(finding, context, actions)));
    const warnings = report.findings.filter(isWarning);
    const notes = report.findings.filter((finding) => !isWarning(finding));
    const alsoMentions = `Also mentions: ${[...new Set(notes.map(({ name }) => name))].join(", ")}`;
    return [
      warnings.length > 0 && list(warnings),
      notes.length > 0 && (warnings.length ? h("details", { class: "notes" }, h("summary", {}, alsoMentions), list(notes)) : list(notes)),
      ...(report.notices ?? []).map((notice) => h("p", { class: "notice" }, notice)),
      ...draft.muted.map((muted) => mutedRow(muted, actions))
    ];
  }
  function leadFor(report) {
    if (report.findings.some(isWarning)) return "This draft gives away:";
    return report.findings.length ? "This draft mentions:" : "Nothing is underlined. That is no promise that a draft is harmless.";
  }
  function heldContents(draft, report, actions) {
    return {
      title: "Before you post",
      lead: leadFor(report),
      body: reportBody(draft, report, actions),
      footer: [
        button("Edit", () => actions.edit(), FIRST),
        blurAll(report, actions),
        button(report.hold ? "Post anyway" : "Post", () => actions.post(), { class: "last" })
      ]
    };
  }
  function reviewContents(draft, report, actions) {
    const { site } = draft.context();
    return {
      title: "Reticent",
      lead: report.paused ? "Checking is paused. Resume it from the toolbar button." : leadFor(report),
      body: reportBody(draft, report, actions),
      footer: [
        blurAll(report, actions),
        !report.paused && button("Pause for an hour", () => actions.pause(null), { class: "link last" }),
        !report.paused && button("Pause on this site", () => actions.pause(site), QUIET)
      ]
    };
  }
  function underlineContents(draft, report, targets, actions) {
    const rows = report.findings.filter(isWarning).flatMap((finding) => {
      const target = targets.find((each) => keyOf(each.finding) === keyOf(finding));
      return target ? [findingRow(finding, draft.context(), actions, target.span)] : [];
    });
    if (!rows.length) return reviewContents(draft, report, actions);
    const others = report.findings.filter(isWarning).flatMap(({ spans }) => spans).length > 1;
    return { title: "Reticent", body: [h("ul", {}, ...rows)], footer: [others && blurAll(report, actions)] };
  }
  function problemContents(problem, actions) {
    const { title, fix } = explain(problem);
    const label = problem.kind === "unpaired" ? "Pair this browser" : "Open settings";
    return {
      title: "Not checked",
      lead: `${title}. ${fix} You can still post.`,
      body: [],
      footer: [button(label, () => actions.openOptions())]
    };
  }
  function uncheckedContents(problem, actions) {
    const edit = button("Edit", () => actions.edit(), problem ? FIRST : {});
    const post = button("Post unchecked", () => actions.post(), { class: "last" });
    if (problem) {
      const { title, fix } = explain(problem);
      return { title: "This draft wasn\u2019t checked", lead: `${title}. ${fix}`, body: [], footer: [edit, post] };
    }
    const wait = button("Keep waiting", () => actions.keepWaiting(), FIRST);
    return {
      title: "Still checking",
      lead: "The Reticent app is taking longer than usual.",
      body: [],
      footer: [wait, edit, post]
    };
  }
  function refusedContents(original, reworded) {
    const copy = (label, text) => button(label, async ({ currentTarget }) => {
      const copied = await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false
      );
      currentTarget.textContent = copied ? "Copied" : "Couldn\u2019t copy";
    });
    return {
      title: "This box didn\u2019t take the change",
      lead: `You can copy the ${reworded ? "reworded" : "original"} draft and paste it in.`,
      body: [h("p", { class: "notice verbatim" }, reworded || original)],
      footer: [reworded && copy("Copy reworded draft", reworded), copy("Copy original", original)]
    };
  }

  // src/ui/cards.ts
  var Cards = class {
    constructor(overlay, gate, anchorFor) {
      this.overlay = overlay;
      this.gate = gate;
      this.anchorFor = anchorFor;
      overlay.onKey = (event) => {
        if (event.key !== "Escape") return this.open?.card?.onKey(event);
        event.preventDefault();
        this.dismiss();
      };
    }
    overlay;
    gate;
    anchorFor;
    open = null;
    purposeFor(draft) {
      return this.open?.draft === draft ? this.open.purpose.kind : null;
    }
    show(draft, purpose, byKeyboard = false) {
      this.close();
      this.open = { draft, purpose, byKeyboard, caret: draft.editor?.selection() ?? null, card: null, trouble: "" };
      this.update();
    }
    /** Draws the open card again if what it shows has changed. While a newer report is on its way, it stays as it is. */
    update() {
      const { open } = this;
      if (!open?.draft.editor) return;
      const { draft, purpose } = open;
      const state = [
        JSON.stringify([draft.report(), draft.checker.problem, draft.muted]),
        this.gate.stageOf(draft),
        open.trouble
      ];
      const inside = state.some((part, index) => part !== open.shown?.[index]) && this.contentsOf(open);
      if (!inside) return;
      const first = !open.card;
      this.overlay.mount(draft.editor?.element);
      open.card ??= new Card(this.overlay, purpose.kind, () => this.dismiss());
      open.card.draw(inside, open.trouble);
      open.shown = state;
      this.reposition();
      if (first && open.byKeyboard) open.card.focus();
    }
    reposition() {
      const anchor = this.open?.card && this.anchorFor(this.open.draft, this.open.purpose);
      if (anchor) this.open?.card?.placeBy(anchor);
    }
    /** Closes the card and, if it had the keyboard, gives that back to the editor with the caret where it was. */
    close() {
      const { open } = this;
      this.open = null;
      if (!open?.card) return;
      const hadFocus = open.card.modal || open.card.hasFocus();
      open.card.remove();
      const end = open.draft.editor?.text().length ?? 0;
      if (hadFocus) open.draft.editor?.select(open.caret ?? { start: end, end });
    }
    /** Whether there was a card to close. A post that was waiting on it is given up. */
    dismiss() {
      const { open } = this;
      this.close();
      if (open?.purpose.kind === "post") this.gate.cancel();
      return Boolean(open?.card);
    }
    contentsOf({ draft, purpose }) {
      const actions = this.actionsFor(draft);
      const report = draft.report();
      const { problem } = draft.checker;
      if (purpose.kind === "refused") return refusedContents(purpose.original, purpose.reworded);
      if (purpose.kind === "post") {
        const stage = this.gate.stageOf(draft);
        if (stage !== "held") return uncheckedContents(stage === "slow" ? null : problem, actions);
        return report && heldContents(draft, report, actions);
      }
      if (!report) return problem && problemContents(problem, actions);
      if (purpose.kind === "review") return reviewContents(draft, report, actions);
      return underlineContents(draft, report, purpose.targets, actions);
    }
    actionsFor(draft) {
      return {
        reword: (edits) => void this.reword(draft, edits),
        mute: (finding, scope) => void draft.mute(finding, scope).then((problem) => this.report(problem)),
        unmute: (muted) => void draft.unmute(muted).then((problem) => this.report(problem)),
        pause: (site) => void ask("pause", site).then(({ problem }) => problem ? this.report(problem) : this.dismiss()),
        openOptions: () => void ask("openOptions").then(() => this.dismiss()),
        edit: () => this.dismiss(),
        post: () => this.gate.postAnyway(),
        keepWaiting: () => this.gate.keepWaiting()
      };
    }
    report(problem) {
      if (!this.open) return;
      this.open.trouble = problem ? `That wasn\u2019t saved. ${explain(problem).title}.` : "";
      this.update();
    }
    async reword(draft, edits) {
      const checked = draft.checker.checked?.subject;
      this.dismiss();
      if (checked?.text !== draft.text()) return;
      if (await draft.reword(changesFor(checked.parts, edits))) this.overlay.announce("Reworded. Undo takes it back.");
      else this.show(draft, { kind: "refused", original: checked.text, reworded: applyEdits(checked.text, edits) }, true);
    }
  };

  // src/ui/chip.ts
  var CONTROLS2 = 'button, a[href], select, input, [role="button"]';
  var SURROUNDINGS_PX = 400;
  function surroundings(root, editor) {
    let widest = root;
    for (const ancestor of lineage(root)) {
      if (ancestor.getBoundingClientRect().height > editor.height + SURROUNDINGS_PX) break;
      widest = ancestor;
    }
    return widest;
  }
  var Chip = class {
    constructor(overlay, actions) {
      this.overlay = overlay;
      this.actions = actions;
      overlay.layer.append(this.element);
    }
    overlay;
    actions;
    element = h("div", { class: "chip", hidden: true });
    drawn = "null";
    placedFor = "";
    covered = false;
    box() {
      return this.element.hidden ? void 0 : this.element.getBoundingClientRect();
    }
    hide() {
      this.element.hidden = true;
    }
    show(draft, summary, quick) {
      const editor = draft.editor?.element;
      if (!editor) return this.hide();
      const frame = editor.getBoundingClientRect();
      const centre = visibleCentre(frame);
      if (centre && !quick) this.covered = this.overlay.isCovered(editor, centre) ?? this.covered;
      if (!centre || this.covered) return this.hide();
      this.overlay.mount(editor);
      this.element.hidden = false;
      this.draw(summary, draft.undoSteps() > 0 && Boolean(draft.report() ?? draft.checker.problem));
      const situation = `${frame.right} ${frame.top} ${frame.bottom} ${this.drawn}`;
      if (quick && situation === this.placedFor) return;
      this.placedFor = situation;
      const controls = findAll(surroundings(draft.composer.root, frame), CONTROLS2);
      const keepClear = [...draft.editors.map(({ element }) => element), ...controls].map(
        (each) => each.getBoundingClientRect()
      );
      place(this.element, [frame, downTo(frame, keepClear)], "right", keepClear);
    }
    draw(summary, canUndo) {
      const drawn = JSON.stringify([summary, canUndo]);
      if (drawn === this.drawn) return;
      this.drawn = drawn;
      this.element.className = `chip ${summary.tone}`;
      const open = button(icon(summary.icon), () => this.actions.open(), {
        "aria-haspopup": "dialog",
        "aria-label": `Reticent: ${summary.label || "notes on this draft"}`,
        title: "Reticent (Alt+Shift+K)"
      });
      if (summary.label) open.append(h("span", {}, summary.label));
      redraw(this.element, open, canUndo && button("Undo", () => this.actions.undo(), { class: "undo" }));
    }
  };

  // src/ui/overlay.css
  var overlay_default = ".layer {\n  position: fixed;\n  inset: 0 auto auto 0;\n  width: 0;\n  height: 0;\n  padding: 0;\n  border: 0;\n  overflow: visible;\n  background: none;\n  color: inherit;\n}\n\n.backstage {\n  position: fixed;\n  top: 0;\n  left: 0;\n  width: 0;\n  height: 0;\n  contain: strict;\n  visibility: hidden;\n}\n.mirror {\n  position: absolute;\n}\n\n/* Solid holds the post and dotted does not. The more attention a word got, the thicker and more tinted its line. */\n.mark {\n  position: fixed;\n  box-sizing: content-box;\n  border-bottom: calc(1.5px + 2px * var(--weight)) solid var(--tone);\n  border-radius: 3px 3px 0 0;\n  background: color-mix(in srgb, var(--tone) calc(4% + 11% * var(--weight)), transparent) padding-box;\n  pointer-events: none;\n  forced-color-adjust: none;\n}\n.mark.hold {\n  z-index: 1;\n}\n.marks {\n  isolation: isolate;\n}\n.mark.underline {\n  border-bottom-style: dotted;\n}\n\n.chip,\n.card {\n  position: fixed;\n  border: 1px solid var(--line);\n  background: var(--surface);\n  color: var(--text);\n}\n\n.chip {\n  display: flex;\n  width: max-content;\n  max-width: min(440px, 100vw - 16px);\n  border-radius: 14px;\n  box-shadow: 0 1px 4px #0002;\n  font-size: 12.5px;\n}\n.chip:is(.hold, .underline) {\n  border-color: var(--tone);\n}\n.layer:has(> .for-post, > .for-underline) .chip {\n  opacity: 0;\n  pointer-events: none;\n}\n.chip.quiet {\n  box-shadow: none;\n  color: var(--soft);\n}\n.chip button {\n  display: flex;\n  align-items: center;\n  gap: 6px;\n  min-width: 0;\n  min-height: 26px;\n  padding: 0 9px;\n  border: 0;\n  border-radius: 13px;\n}\n.chip.quiet button {\n  font-weight: 400;\n}\n.chip span {\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.chip .icon {\n  color: var(--tone, var(--soft));\n}\n.chip button.undo {\n  flex: none;\n  color: var(--accent);\n  font-weight: 600;\n}\n\n.card {\n  inset: 8px auto auto 8px;\n  flex-direction: column;\n  width: min(420px, 100vw - 16px);\n  max-width: none;\n  max-height: min(520px, 100vh - 16px);\n  margin: 0;\n  padding: 0;\n  border-radius: 14px;\n  box-shadow:\n    0 12px 32px #0003,\n    0 2px 6px #0002;\n  overflow-wrap: anywhere;\n}\ndiv.card,\ndialog.card[open] {\n  display: flex;\n}\ndialog.card {\n  width: min(520px, 100vw - 16px);\n  max-height: min(600px, 100vh - 16px);\n}\n.card::backdrop {\n  background: #0002;\n}\n\n.top {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n  padding: 10px 10px 2px 16px;\n}\n.top > .icon {\n  color: var(--accent);\n}\n.top h2 {\n  flex: 1;\n  color: var(--soft);\n  font-size: 13px;\n}\ndialog .top h2 {\n  color: inherit;\n  font-size: 17px;\n}\nbutton.close {\n  display: flex;\n  padding: 6px;\n  border: 0;\n  color: var(--soft);\n}\n\n.body {\n  min-height: 0;\n  padding: 0 16px 10px;\n  overflow-y: auto;\n  overscroll-behavior: contain;\n  scrollbar-width: thin;\n}\n.card > .trouble {\n  padding: 0 16px 10px;\n}\n.footer {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 8px;\n  padding: 10px 16px;\n  border-top: 1px solid var(--line);\n}\n.footer .last {\n  margin-left: auto;\n}\n.footer .link {\n  font-size: 13px;\n}\n\n.finding {\n  position: relative;\n  padding: 8px 0 8px 24px;\n  font-size: 13px;\n}\n.finding + .finding {\n  border-top: 1px solid var(--line);\n}\n.finding > .icon {\n  position: absolute;\n  top: 10px;\n  left: 0;\n  color: var(--tone, var(--soft));\n}\n.heading {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 0 8px;\n}\n.heading h3 {\n  font-size: 14px;\n}\n.heading q {\n  color: var(--tone, inherit);\n  font-weight: 500;\n  unicode-bidi: isolate;\n}\n.tag {\n  padding: 0 7px;\n  border-radius: 9px;\n  background: var(--ground);\n  color: var(--soft);\n  font-size: 12px;\n}\n\n.choices {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 6px;\n  margin-top: 5px;\n}\n.choices:empty {\n  display: none;\n}\n.choices button {\n  padding: 2px 10px;\n  text-align: left;\n}\nbutton.suggestion.reword {\n  border-color: transparent;\n  background: var(--accent-wash);\n  color: var(--accent);\n}\nbutton.suggestion.reword:hover {\n  border-color: var(--accent);\n}\nbutton.suggestion.remove {\n  border-style: dashed;\n  font-weight: 500;\n}\n\nsummary {\n  padding: 3px 0;\n  border-radius: 4px;\n  color: var(--soft);\n  font-size: 12.5px;\n}\nsummary:hover {\n  color: var(--text);\n}\n.mute {\n  margin-left: auto;\n}\n.mute[open] {\n  flex-basis: 100%;\n}\n.mute .choices {\n  margin-top: 2px;\n}\n.notes {\n  padding-top: 5px;\n  border-top: 1px solid var(--line);\n}\n\n.notice {\n  display: flex;\n  align-items: center;\n  justify-content: space-between;\n  gap: 8px;\n  margin-top: 8px;\n  padding: 6px 10px;\n  border-radius: 8px;\n  background: var(--ground);\n  font-size: 13px;\n}\n.notice button {\n  flex: none;\n}\n.verbatim {\n  white-space: pre-wrap;\n}\n";

  // src/ui/theme.css
  var theme_default = `/* Colours, type and controls, shared by the overlay and the extension's own pages. */
.reticent {
  color-scheme: light dark;
  --surface: light-dark(#ffffff, #20242b);
  --ground: light-dark(#f3f5f7, #15181d);
  --text: light-dark(#1b2128, #eceff3);
  --soft: light-dark(#56616d, #a9b3bf);
  --line: light-dark(#d9dee4, #3b424d);
  --edge: light-dark(#8793a0, #727d8b);
  --accent: light-dark(#0e6b6b, #6fd3cc);
  --on-accent: light-dark(#ffffff, #072a29);
  --accent-wash: light-dark(#e3f3f2, #173a3a);
  --hold: light-dark(#c22a3d, #ff8e99);
  --underline: light-dark(#9a5b00, #f3bd5b);
  color: var(--text);
  font:
    14px/1.45 system-ui,
    -apple-system,
    "Segoe UI",
    Roboto,
    sans-serif;
  text-align: left;
  direction: ltr;
}

*,
*::before,
*::after {
  box-sizing: border-box;
}
[hidden] {
  display: none !important;
}
h1,
h2,
h3,
p,
ul {
  margin: 0;
  padding: 0;
}
ul {
  list-style: none;
}
.soft {
  color: var(--soft);
}
.hold {
  --tone: var(--hold);
}
.underline {
  --tone: var(--underline);
}
.trouble {
  color: var(--hold);
}

.icon {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.5;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.unseen {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
}

button,
select,
input[type="text"],
input[type="number"] {
  padding: 6px 14px;
  border: 1px solid var(--edge);
  border-radius: 8px;
  background: var(--surface);
  color: inherit;
  font: inherit;
}

button {
  font-weight: 600;
}
button,
summary,
select {
  cursor: pointer;
}
button:hover {
  background: var(--ground);
}
button.primary {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}
button.primary:hover {
  filter: brightness(1.1);
}
button.link {
  padding: 3px 4px;
  border-color: transparent;
  background: none;
  color: var(--accent);
  font-weight: 500;
}
button.link:hover {
  text-decoration: underline;
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: 2px;
}
`;

  // src/ui/overlay.ts
  var HOST_STYLE = "all: initial !important; position: fixed !important; top: 0 !important; left: 0 !important;";
  var DARK_PAGE_TEXT = 140;
  function adopt(root, styles) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    try {
      root.adoptedStyleSheets = [sheet];
    } catch {
      root.wrappedJSObject?.adoptedStyleSheets.push(sheet);
    }
  }
  var Overlay = class {
    marks = h("div", { class: "marks", "aria-hidden": "true" });
    layer = h("div", { class: "layer", popover: "manual" }, this.marks);
    onKey = () => {
    };
    live = h("div", { class: "unseen", role: "status" });
    hidden = h("div", { class: "backstage", "aria-hidden": "true" });
    frame = h("div", { class: "reticent" }, this.layer, this.hidden);
    host = h("div", { "data-reticent": true });
    root = this.host.attachShadow({ mode: "closed" });
    lastAnnounced = "";
    styled = false;
    constructor() {
      this.host.style.cssText = HOST_STYLE;
      this.layer.append(this.live);
      this.root.append(this.frame);
      this.frame.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
      this.frame.addEventListener("click", (event) => event.stopPropagation());
    }
    /** Makes sure that the overlay is in the page, and usable from where this editor is. */
    mount(editor = null) {
      const parent = closest(editor, "dialog:modal") ?? document.documentElement;
      if (!this.styled) adopt(this.root, theme_default + overlay_default);
      this.styled = true;
      if (!this.host.isConnected || editor && this.host.parentNode !== parent) parent.append(this.host);
      if (!this.layer.matches(":popover-open")) this.layer.showPopover();
    }
    /** Sites have dark themes of their own, so the colour of the editor's text says more than the system's setting. */
    matchTheme(editor) {
      const [red, green, blue] = /^rgba?\((.*)\)/.exec(getComputedStyle(editor).color)?.[1]?.split(",").map(Number) ?? [];
      if (red === void 0 || green === void 0 || blue === void 0) return;
      this.frame.style.colorScheme = 0.3 * red + 0.59 * green + 0.11 * blue > DARK_PAGE_TEXT ? "dark" : "light";
    }
    backstage() {
      this.mount();
      return this.hidden;
    }
    focused() {
      return this.root.activeElement;
    }
    /** Tells screen readers, once. */
    announce(message) {
      if (message === this.lastAnnounced) return;
      this.live.textContent = this.lastAnnounced = message;
    }
    /** Whether the page has something else over the editor at this point. Null if the thing on top is ours. */
    isCovered(editor, [x2, y]) {
      const top = editor.getRootNode().elementFromPoint(x2, y);
      return top === this.host ? null : !editor.contains(top);
    }
    /**
     * Keeps an event in our controls from the site, whose shortcuts and focus traps would act on it: Escape, for one,
     * discards a draft. The browser's own handling, such as Enter pressing a button, still happens.
     */
    claim(event) {
      const leavingForUs = event instanceof FocusEvent && event.relatedTarget === this.host && event.type === "focusout";
      if (leavingForUs) event.stopImmediatePropagation();
      if (!event.composedPath().includes(this.host)) return false;
      if (event.type === "click") return true;
      event.stopImmediatePropagation();
      if (event.type === "mousedown" && !this.focused()) event.preventDefault();
      if (event.type === "keydown") this.onKey(event);
      return true;
    }
    remove() {
      this.host.remove();
    }
  };

  // src/ui/underlines.ts
  var REWRAP_REACH = 40;
  var NEARBY_PX = 120;
  function byLine(boxes) {
    const lines = [];
    for (const box of boxes.filter(({ width }) => width > 0)) {
      const last = lines.at(-1);
      if (!last || box.top >= last.top + last.height / 2) {
        lines.push(DOMRect.fromRect(box));
      } else {
        const left = Math.min(last.left, box.left);
        Object.assign(last, { width: Math.max(last.right, box.right) - left, x: left });
      }
    }
    return lines;
  }
  function erase(lines) {
    for (const { element } of lines) element?.remove();
  }
  var Underlines = class {
    constructor(editor, overlay) {
      this.editor = editor;
      this.overlay = overlay;
      overlay.marks.append(this.group);
    }
    editor;
    overlay;
    marks = [];
    text = "";
    size = "";
    group = h("div");
    /** `text` is what the editor held when it was checked. */
    set(text, marks) {
      this.followText(text);
      const identity2 = ({ at, finding, span }) => `${at.start} ${at.end} ${finding.action} ${span.weight}`;
      const old = new Map(this.marks.map((mark) => [identity2(mark), mark]));
      const previous = this.marks;
      this.marks = marks.map((mark) => {
        const same = old.get(identity2(mark));
        old.delete(identity2(mark));
        return Object.assign(same ?? { lines: [], stale: true }, mark);
      });
      const kept = new Set(this.marks);
      for (const mark of previous) if (!kept.has(mark)) erase(mark.lines);
    }
    /** A quick paint, for a keystroke, trusts all that the keystroke cannot have changed. */
    paint(quick) {
      if (!this.marks.length) return;
      this.followText(this.editor.text());
      const { element } = this.editor;
      if (!quick) this.editor.remeasure();
      const frame = element.getBoundingClientRect();
      const origin = { x: frame.left - element.scrollLeft, y: frame.top - element.scrollTop };
      const [top, bottom] = [
        Math.max(frame.top, 0) - NEARBY_PX - origin.y,
        Math.min(frame.bottom, innerHeight) + NEARBY_PX - origin.y
      ];
      const nearby = ({ lines }) => !lines.length || lines.some(({ box }) => box.bottom > top && box.top < bottom);
      const size = quick ? this.size : `${frame.width} ${element.scrollHeight}`;
      const resized = size !== this.size;
      this.size = size;
      for (const mark of this.marks) {
        mark.stale ||= resized;
        if (quick ? mark.stale && nearby(mark) : mark.stale || nearby(mark)) this.measure(mark, origin);
      }
      const spots = this.marks.flatMap(
        (mark) => mark.lines.map((line) => ({ mark, line, spot: mark.stale ? null : this.locate(line, frame, origin, quick) }))
      );
      for (const { mark, line, spot } of spots) this.draw(mark, line, spot);
    }
    atPoint(x2, y) {
      const hit = ({ element }) => {
        const box = element?.getBoundingClientRect();
        return box && box.left <= x2 && x2 <= box.right && box.top <= y && y <= box.bottom;
      };
      return this.marks.filter(({ lines }) => lines.some(hit));
    }
    atOffset(offset) {
      return this.marks.filter(({ at }) => at.start <= offset && offset <= at.end);
    }
    /** Where a span is drawn, if it is. */
    boxOf(span) {
      const mark = this.marks.find((each) => each.span.start === span.start && each.span.end === span.end);
      return mark?.lines.findLast(({ element }) => element)?.element?.getBoundingClientRect();
    }
    remove() {
      this.group.remove();
    }
    followText(text) {
      if (text === this.text) return;
      const edit = difference(this.text, text);
      this.text = text;
      this.marks = this.marks.filter((mark) => {
        const at = follow(mark.at, edit);
        if (!at) erase(mark.lines);
        else Object.assign(mark, { at, stale: mark.stale || at.end + REWRAP_REACH >= edit.start });
        return at;
      });
    }
    measure(mark, origin) {
      const boxes = byLine(this.editor.boxes(mark.at));
      erase(mark.lines.slice(boxes.length));
      mark.lines = boxes.map(({ x: x2, y, width, height }, index) => ({
        ...mark.lines[index],
        box: new DOMRect(x2 - origin.x, y - origin.y, width, height)
      }));
      mark.stale = false;
    }
    /** Where to draw a line, or null if its words cannot be seen. It is not clipped, so a tight editor shows it whole. */
    locate(line, frame, origin, quick) {
      const left = Math.max(line.box.left + origin.x, frame.left);
      const right = Math.min(line.box.right + origin.x, frame.right);
      const top = line.box.top + origin.y;
      const middle = top + line.box.height / 2;
      if (right <= left || middle < frame.top || middle > frame.bottom) return null;
      const spot = new DOMRect(left, top, right - left, line.box.height);
      const centre = visibleCentre(spot);
      if (!centre) return null;
      if (!quick) line.covered = this.overlay.isCovered(this.editor.element, centre) ?? line.covered;
      return line.covered ? null : spot;
    }
    draw({ finding, span }, line, spot) {
      const drawn = spot ? `left:${spot.x}px;top:${spot.y}px;width:${spot.width}px;height:${spot.height}px` : void 0;
      if (drawn === line.drawn) return;
      line.drawn = drawn;
      if (!drawn) {
        line.element?.remove();
        line.element = void 0;
        return;
      }
      line.element ??= this.group.appendChild(h("div", { class: `mark ${finding.action}`, "data-words": span.text }));
      line.element.style.cssText = `${drawn};--weight:${Number(span.weight)}`;
    }
  };

  // src/ui/display.ts
  var Display = class {
    constructor(gate) {
      this.gate = gate;
      this.cards = new Cards(this.overlay, gate, (draft, purpose) => this.anchorFor(draft, purpose));
    }
    gate;
    overlay = new Overlay();
    chip = new Chip(this.overlay, {
      open: () => this.toggleReview(),
      undo: () => this.active && void this.undo(this.active)
    });
    cards;
    underlines = /* @__PURE__ */ new Map();
    active = null;
    /** The paint that the next frame will do, if any. */
    due = null;
    activate(draft) {
      if (draft === this.active) return;
      this.active = draft;
      this.repaint();
    }
    onEdit(draft) {
      if (this.cards.purposeFor(draft)) this.cards.dismiss();
      this.repaint("quick");
    }
    onAnswer(draft) {
      const { subject, report } = draft.checker.checked ?? {};
      const spans = (report?.findings ?? []).filter(isWarning).flatMap((finding) => finding.spans.map((span) => ({ finding, span, start: span.start, end: span.end })));
      for (const editor of draft.editors) {
        const part = subject?.parts.find((each) => each.editor === editor);
        const marks = part ? within(part, spans).map(({ finding, span, ...at }) => ({ finding, span, at })) : [];
        if (marks.length) this.overlay.mount(editor.element);
        this.underlinesOf(editor).set(part?.text ?? "", marks);
      }
      if (draft.editor) this.overlay.matchTheme(draft.editor.element);
      this.paint(false);
      this.cards.update();
    }
    onStage(draft) {
      const stage = this.gate.stageOf(draft);
      const asking = this.cards.purposeFor(draft) === "post";
      if (stage !== "held" && stage !== "slow" && stage !== "unchecked") {
        if (asking) this.cards.close();
      } else if (asking) {
        this.cards.update();
      } else {
        this.cards.show(draft, { kind: "post" });
      }
      this.repaint();
    }
    onClose(draft) {
      if (this.cards.purposeFor(draft)) this.cards.close();
      if (draft === this.active) this.active = null;
      this.dropUnderlines((editor) => draft.editors.includes(editor));
      this.repaint();
    }
    repaint(depth = "full") {
      if (!this.active && !this.underlines.size) return this.chip.hide();
      if (!this.due) requestAnimationFrame(() => this.due && this.paint(this.due === "quick"));
      if (this.due !== "full") this.due = depth;
    }
    openAtPoint(draft, x2, y) {
      const caret = draft.editor?.selection();
      if (!draft.editor || caret && caret.start !== caret.end) return;
      const targets = this.underlinesOf(draft.editor).atPoint(x2, y);
      if (targets.length) this.cards.show(draft, { kind: "underline", targets });
    }
    openAtCaret(draft) {
      const caret = draft.editor?.selection();
      const inside = caret && draft.editor && caret.start < draft.editor.text().length;
      const targets = inside ? this.underlinesOf(draft.editor).atOffset(caret.start) : [];
      this.cards.show(draft, targets.length ? { kind: "underline", targets } : { kind: "review" }, true);
    }
    /** Whether there was a card to close. */
    dismiss() {
      return this.cards.dismiss();
    }
    async undo(draft) {
      const original = await draft.undoRewording();
      if (original !== null) this.cards.show(draft, { kind: "refused", original }, true);
      this.repaint();
    }
    toggleReview() {
      if (!this.active) return;
      if (this.cards.purposeFor(this.active) === "review") this.cards.dismiss();
      else this.cards.show(this.active, { kind: "review" }, this.overlay.focused() !== null);
    }
    paint(quick) {
      this.due = null;
      if (!quick) this.dropUnderlines(({ element }) => !element.checkVisibility());
      for (const underlines of this.underlines.values()) underlines.paint(quick);
      const summary = this.active && this.summaryOf(this.active);
      if (this.active && summary) this.chip.show(this.active, summary, quick);
      else this.chip.hide();
      if (!quick && !this.active?.undoSteps()) this.overlay.announce(summary?.spoken ?? "");
      if (!quick) this.cards.reposition();
    }
    summaryOf(draft) {
      if (!draft.text().trim() && !draft.undoSteps()) return null;
      return summarise({
        stage: this.gate.stageOf(draft),
        report: draft.checker.checked?.report ?? null,
        problem: draft.checker.problem,
        reversible: draft.muted.length > 0 || draft.undoSteps() > 0
      });
    }
    anchorFor(draft, purpose) {
      const { editor } = draft;
      if (!editor) return void 0;
      const frame = editor.element.getBoundingClientRect();
      if (purpose.kind === "post") return downTo(frame, [postButtonOf(draft.composer)?.getBoundingClientRect() ?? frame]);
      const span = purpose.kind === "underline" ? purpose.targets[0]?.span : void 0;
      return (span ? this.underlinesOf(editor).boxOf(span) : this.chip.box()) ?? frame;
    }
    underlinesOf(editor) {
      const underlines = this.underlines.get(editor) ?? new Underlines(editor, this.overlay);
      this.underlines.set(editor, underlines);
      return underlines;
    }
    dropUnderlines(test) {
      for (const [editor, underlines] of this.underlines) {
        if (!test(editor)) continue;
        underlines.remove();
        this.underlines.delete(editor);
      }
    }
  };

  // src/content/attempts.ts
  var IME_KEY = 229;
  function isImeKey(event) {
    return event.isComposing || event.keyCode === IME_KEY;
  }
  function byButton(origin) {
    const composer = composerOfButton(origin);
    if (!composer || closest(origin, ':disabled, [aria-disabled="true"]')) return null;
    const pressed = closest(origin, 'button, input, [role="button"]');
    return { composer, replay: () => (pressed && isShown(pressed) ? pressed : postButtonOf(composer))?.click() };
  }
  function postedBy(event, origin) {
    const shortcut = event.ctrlKey || event.metaKey;
    const field = fieldAt(origin);
    const composer = field && composerOfField(field);
    if (composer) return composer.form && (shortcut || composer.form.entersPost?.(field, event)) ? composer : null;
    const surround = shortcut ? closest(origin, '[role="dialog"], form, faceplate-form') : null;
    return surround && composerIn(surround);
  }
  function composerIn(container) {
    return findAll(container, TEXT_BOX).map(composerOfField).find((composer) => composer?.form) ?? null;
  }
  function byKey(event, origin) {
    if (isImeKey(event) || event.key !== "Enter" && event.key !== " ") return null;
    const composer = event.key === "Enter" ? postedBy(event, origin) : null;
    if (!composer) return fieldAt(origin) ? null : byButton(origin);
    const { key, code, keyCode, ctrlKey, metaKey, altKey, shiftKey } = event;
    const init = {
      key,
      code,
      keyCode,
      ctrlKey,
      metaKey,
      altKey,
      shiftKey,
      bubbles: true,
      cancelable: true,
      composed: true
    };
    return { composer, replay: () => isShown(origin) && origin.dispatchEvent(new KeyboardEvent("keydown", init)) };
  }
  function bySubmit(event, form) {
    if (event.submitter) return byButton(event.submitter);
    const composer = composerIn(form);
    return composer && { composer, replay: () => form.requestSubmit() };
  }
  function attemptIn(event) {
    const origin = originOf(event);
    if (!origin) return null;
    if (event instanceof KeyboardEvent) return byKey(event, origin);
    if (event instanceof SubmitEvent && origin instanceof HTMLFormElement) return bySubmit(event, origin);
    return byButton(origin);
  }

  // src/content/checker.ts
  var DEBOUNCE_MS = 120;
  var LONGEST_WAIT_MS = 1e3;
  var RETRY_MS = 3e3;
  var PAUSED_RETRY_MS = 15e3;
  var Checker = class {
    constructor(owner) {
      this.owner = owner;
    }
    owner;
    checked = null;
    problem = null;
    timer;
    dueBy = null;
    busy = false;
    wanted = false;
    outdated = false;
    changes = 0;
    stopped = false;
    /** The report on exactly this subject, under the current settings. */
    reportOn(subject) {
      return !this.outdated && this.checked?.subject.key === subject.key ? this.checked.report : null;
    }
    soon() {
      this.dueBy ??= Date.now() + LONGEST_WAIT_MS;
      this.after(Math.min(DEBOUNCE_MS, this.dueBy - Date.now()), () => this.now());
    }
    now() {
      clearTimeout(this.timer);
      this.dueBy = null;
      if (this.busy) {
        this.wanted = true;
        return;
      }
      const subject = this.stopped ? null : this.owner.subject();
      if (subject && !this.reportOn(subject)) void this.run(subject);
    }
    /** Asks again in case the settings have changed. Until the answer comes, the last report stands. */
    recheck() {
      const subject = this.busy || this.stopped ? null : this.owner.subject();
      if (subject) void this.run(subject);
    }
    /** The settings have changed, so the last report no longer stands. */
    again() {
      this.outdated = true;
      this.changes++;
      this.now();
    }
    stop() {
      this.stopped = true;
      clearTimeout(this.timer);
    }
    async run(subject) {
      const changes = this.changes;
      this.busy = true;
      const { value: report, problem } = await this.owner.check(subject);
      this.busy = false;
      if (this.stopped) return;
      this.checked = report ? { subject, report } : null;
      this.problem = problem ?? null;
      this.outdated = changes !== this.changes;
      if (this.wanted) {
        this.wanted = false;
        this.now();
      }
      if (!this.busy && this.dueBy === null) this.planRetry();
      this.owner.onAnswer();
    }
    planRetry() {
      if (this.checked?.report.paused) this.after(PAUSED_RETRY_MS, () => this.recheck());
      else if (this.problem && !["failed", "off"].includes(this.problem.kind)) this.after(RETRY_MS, () => this.now());
    }
    after(ms, action) {
      clearTimeout(this.timer);
      this.timer = setTimeout(action, ms);
    }
  };

  // src/content/draft.ts
  var Draft = class {
    constructor(composer, listener) {
      this.composer = composer;
      this.listener = listener;
    }
    composer;
    listener;
    editors = [];
    muted = [];
    /** The text that the user chose to post as it is. */
    unlocked = null;
    composing = false;
    rewording = false;
    checker = new Checker({
      subject: () => this.composing || this.rewording ? null : this.snapshot(),
      check: ({ text, context, ignore }) => ask("check", { text, context, ignore, ...this.threadFor(text) }),
      onAnswer: () => this.listener.onAnswer(this)
    });
    lastRewording = null;
    lastFocused = null;
    thread = null;
    seen = "";
    recorded = null;
    /** The box that the user was last in. */
    get editor() {
      return this.editors.find(({ element }) => element === this.lastFocused) ?? this.editors.at(-1);
    }
    focusOn(field) {
      this.lastFocused = field;
      this.thread = null;
    }
    text() {
      return join(this.editors).text;
    }
    context() {
      return { site: currentSiteName(), ...currentSite().context?.(this.composer.root) };
    }
    snapshot() {
      const joined = join(this.editors);
      const context = this.context();
      const ignore = this.muted.filter(({ reverse }) => !reverse).map(({ aspect }) => aspect);
      const layout = joined.parts.map(({ start: start2 }) => start2);
      return { ...joined, context, ignore, key: JSON.stringify([context, ignore, layout]) + joined.text };
    }
    /** The report on the draft as it now stands. */
    report() {
      return this.rewording ? null : this.checker.reportOn(this.snapshot());
    }
    /** Catches up with boxes that were added or removed, and with text that a script changed. */
    refresh() {
      const before = this.editors;
      const open = (field) => openEditor(
        field,
        () => this.noticeEdit(),
        () => this.listener.backstage()
      );
      this.editors = fieldsOf(this.composer).map(
        (field) => before.find(({ element }) => element === field) ?? open(field)
      );
      for (const editor of before) if (!this.editors.includes(editor)) editor.dispose();
      if (this.editors.some((editor) => !before.includes(editor))) this.checker.again();
      this.noticeEdit();
    }
    noticeEdit() {
      const text = this.text();
      if (text === this.seen) return;
      this.seen = text;
      if (!text.trim() && !this.rewording) this.startAfresh();
      this.checker.soon();
      this.listener.onEdit(this);
    }
    /** Tells the companion's history what a public post gave away. One post can pass the guard several times. */
    notePosted() {
      const findings = this.recorded === this.text() || isPrivate(this.composer) ? [] : this.report()?.findings ?? [];
      const aspects = findings.filter(({ about, action }) => about === "self" && action !== "note").map(({ aspect }) => aspect);
      if (!aspects.length) return;
      this.recorded = this.text();
      void ask("posted", aspects, this.context());
    }
    /** Whether the editors took every change. */
    async reword(changes) {
      if (this.rewording || !stillApply(changes)) return false;
      this.rewording = true;
      try {
        const steps = await perform(changes);
        this.lastRewording = steps ? { inverse: inverseOf(changes), steps } : null;
        return steps !== null;
      } finally {
        this.rewording = false;
        this.noticeEdit();
        this.checker.now();
      }
    }
    /** How many steps of the editor's own undo the last rewording took, or 0 if the user has since typed. */
    undoSteps() {
      return this.lastRewording && !this.rewording && stillApply(this.lastRewording.inverse) ? this.lastRewording.steps : 0;
    }
    /** The text that undo should have brought back, if the editors did not take it. */
    async undoRewording() {
      const inverse = this.undoSteps() ? this.lastRewording.inverse : [];
      const undone = await this.reword(inverse);
      this.lastRewording = null;
      return undone ? null : inverse.map(({ text, edits }) => applyEdits(text, edits)).join("\n\n");
    }
    /** A null scope is this draft alone. */
    async mute({ aspect, name }, scope) {
      const saved = scope && await ask("setRule", { aspect, action: "off", ...scope });
      if (saved?.problem) return saved.problem;
      this.muted.push({ aspect, name, reverse: saved?.value ?? null });
      this.checker.again();
    }
    async unmute(muted) {
      const saved = muted.reverse && await ask("setRule", muted.reverse);
      if (saved?.problem) return saved.problem;
      this.muted = this.muted.filter((each) => each !== muted);
      this.checker.again();
    }
    dispose() {
      this.checker.stop();
      for (const editor of this.editors) editor.dispose();
    }
    /** An emptied box was posted or cleared, and what comes next is another draft. */
    startAfresh() {
      this.muted = [];
      this.unlocked = null;
      this.recorded = null;
      this.thread = null;
    }
    threadFor(text) {
      if (!text) return {};
      this.thread ??= this.composer.form?.thread?.(this.composer.root) ?? [];
      return this.thread.length ? { thread: this.thread } : {};
    }
  };

  // src/content/drafts.ts
  var Drafts = class {
    constructor(listener) {
      this.listener = listener;
    }
    listener;
    byRoot = /* @__PURE__ */ new Map();
    privateAllowed = false;
    askingPrivate = false;
    metPrivate = false;
    all() {
      return [...this.byRoot.values()];
    }
    holding(field) {
      return this.all().find(({ editors }) => editors.some(({ element }) => element === field));
    }
    /** Null for a private message, unless the user has opted in. */
    open(composer) {
      if (this.isOffLimits(composer)) {
        void this.askAboutPrivate();
        return null;
      }
      const draft = this.byRoot.get(composer.root) ?? new Draft(composer, this.listener);
      this.byRoot.set(composer.root, draft);
      draft.refresh();
      const shares = (other) => other.editors.some(({ element }) => draft.editors.some((own) => own.element === element));
      for (const other of this.all()) if (other !== draft && shares(other)) this.close(other);
      return draft;
    }
    /** Brings every draft up to date, and closes those that have left the page. */
    sweep() {
      for (const draft of this.all()) {
        if (draft.composer.root.isConnected && !this.isOffLimits(draft.composer)) draft.refresh();
        else this.close(draft);
      }
    }
    settingsChanged() {
      for (const draft of this.all()) draft.checker.again();
      if (this.metPrivate) void this.askAboutPrivate();
    }
    close(draft) {
      this.byRoot.delete(draft.composer.root);
      draft.dispose();
      this.listener.onClose(draft);
    }
    isOffLimits(composer) {
      return !this.privateAllowed && isPrivate(composer);
    }
    async askAboutPrivate() {
      if (this.askingPrivate) return;
      this.metPrivate = this.askingPrivate = true;
      this.privateAllowed = (await ask("checksPrivateMessages")).value === true;
      this.askingPrivate = false;
      if (this.privateAllowed) this.listener.onPrivateAllowed();
      else this.sweep();
    }
  };

  // src/content/gate.ts
  var PATIENCE_MS = 1500;
  var MORE_PATIENCE_MS = 1e4;
  var SENDING_MS = 1500;
  var Gate = class {
    constructor(onChange) {
      this.onChange = onChange;
    }
    onChange;
    pending = null;
    timer;
    stageOf(draft) {
      return this.pending?.draft === draft ? this.pending.stage : null;
    }
    /** Whether the event may go on to the site now. If not, the gate sees the attempt through. */
    admit(draft, attempt) {
      if (mayPost(draft)) {
        if (this.stageOf(draft) !== "sending") this.cancel();
        return true;
      }
      if (this.stageOf(draft) === "checking") return false;
      this.cancel();
      this.pending = { draft, attempt, stage: "checking", text: null };
      draft.composing = false;
      draft.checker.now();
      this.wait(PATIENCE_MS);
      if (draft.report()) this.review(draft);
      else if (!draft.rewording) this.pending.text = draft.text();
      return false;
    }
    /** Called when the draft has changed, or the companion has answered. */
    review(draft) {
      const { pending } = this;
      if (pending?.draft !== draft || draft.rewording) return;
      pending.text ??= draft.text();
      if (pending.text !== draft.text()) return this.cancel();
      if (pending.stage === "sending" || pending.stage === "ignored") return;
      const report = draft.report();
      const { problem } = draft.checker;
      const undecided = pending.stage === "held" || pending.stage === "unchecked";
      if (report) {
        if (report.hold || undecided) this.enter("held");
        else this.release(() => pending.attempt.replay());
      } else if (problem?.kind === "off") {
        this.cancel();
      } else if (problem && problem.kind !== "slow") {
        this.enter("unchecked");
      }
    }
    keepWaiting() {
      this.wait(MORE_PATIENCE_MS);
    }
    postAnyway() {
      const { pending } = this;
      if (!pending) return;
      if (pending.text !== pending.draft.text()) return this.cancel();
      pending.draft.unlocked = pending.text;
      this.release(() => postButtonOf(pending.draft.composer)?.click());
    }
    cancel() {
      const { pending } = this;
      clearTimeout(this.timer);
      this.pending = null;
      if (pending) this.onChange(pending.draft);
    }
    wait(ms) {
      this.enter("checking");
      this.timer = setTimeout(() => this.enter("slow"), ms);
    }
    release(send) {
      const { composer } = this.pending.draft;
      this.enter("sending");
      this.timer = setTimeout(() => {
        if (postButtonOf(composer)?.matches(':not(:disabled, [aria-disabled="true"])')) this.enter("ignored");
        else this.cancel();
      }, SENDING_MS);
      send();
    }
    enter(stage) {
      clearTimeout(this.timer);
      if (!this.pending) return;
      this.pending.stage = stage;
      this.onChange(this.pending.draft);
    }
  };
  function mayPost(draft) {
    if (draft.rewording) return false;
    const text = draft.text();
    if (!text.trim() || text === draft.unlocked) return true;
    const report = draft.report();
    if (report) return !report.hold;
    const { problem } = draft.checker;
    return problem !== null && problem.kind !== "slow";
  }

  // src/content/page.ts
  var SWEEP_MS = 500;
  function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  var Page = class {
    gate = new Gate((draft) => this.display.onStage(draft));
    display = new Display(this.gate);
    drafts = new Drafts({
      backstage: () => this.display.overlay.backstage(),
      onEdit: (draft) => {
        this.editedAt = performance.now();
        this.gate.review(draft);
        this.display.onEdit(draft);
      },
      onAnswer: (draft) => {
        this.gate.review(draft);
        this.display.onAnswer(draft);
      },
      onClose: (draft) => {
        if (this.gate.stageOf(draft)) this.gate.cancel();
        this.display.onClose(draft);
      },
      onPrivateAllowed: () => this.resume()
    });
    listening = new AbortController();
    field = null;
    editedAt = 0;
    sweeper;
    /** Listens on `window`, in the capture phase, which comes before every listener of the site's. */
    listen() {
      this.listening.abort();
      this.listening = new AbortController();
      const on = (type, handle) => {
        const listener = (event) => {
          if (this.isAlive() && !this.display.overlay.claim(event)) handle(event);
        };
        window.addEventListener(type, listener, { capture: true, signal: this.listening.signal });
      };
      for (const type of ["focusin", "input"]) on(type, (event) => this.reach(originOf(event))?.noticeEdit());
      for (const type of ["keyup", "keypress", "mousedown", "mouseup", "pointerup", "blur", "focusout"])
        on(type, () => {
        });
      for (const type of ["scroll", "resize"]) on(type, () => this.display.repaint());
      on("keydown", (event) => this.onKey(event));
      on("pointerdown", (event) => this.onPointerDown(event));
      on("click", (event) => this.onClick(event));
      on("submit", (event) => this.guard(event));
      on("compositionstart", (event) => this.setComposing(event, true));
      on("compositionend", (event) => this.setComposing(event, false));
      on("focus", (event) => event.target === window && this.recheck());
      this.resume();
    }
    settingsChanged() {
      this.drafts.settingsChanged();
    }
    coverage() {
      const composer = this.field?.isConnected ? composerOfField(this.field) : null;
      if (!composer) return "idle";
      if (isPrivate(composer) && !this.drafts.holding(this.field)) return "private";
      return composer.form ? "guarded" : "unguarded";
    }
    stop() {
      this.listening.abort();
      clearInterval(this.sweeper);
      for (const draft of this.drafts.all()) this.drafts.close(draft);
      this.display.overlay.remove();
    }
    /** When the extension is disabled or updated, this script stays behind in the page, and must get out of the way. */
    isAlive() {
      if (chrome.runtime?.id) return true;
      this.stop();
      return false;
    }
    resume() {
      this.reach(fieldAt(focusedElement()) ?? this.field);
    }
    recheck() {
      for (const draft of this.drafts.all()) draft.checker.recheck();
    }
    /** The draft of the text box that this element is in, opened if need be. */
    reach(element) {
      const field = fieldAt(element);
      if (!field) return null;
      const known = this.drafts.holding(field);
      if (known && field === this.field) return known;
      const composer = composerOfField(field);
      if (!composer) return null;
      this.field = field;
      const draft = this.drafts.open(composer);
      draft?.focusOn(field);
      if (draft) this.activate(draft);
      return draft;
    }
    activate(draft) {
      this.display.activate(draft);
      this.sweeper ??= setInterval(() => this.sweep(), SWEEP_MS);
    }
    sweep() {
      if (!this.isAlive() || document.hidden || performance.now() - this.editedAt < SWEEP_MS) return;
      this.drafts.sweep();
      this.display.repaint();
      if (this.drafts.all().length) return;
      clearInterval(this.sweeper);
      this.sweeper = void 0;
    }
    /** Whether the event was held back. */
    guard(event) {
      const attempt = attemptIn(event);
      const draft = attempt && this.drafts.open(attempt.composer);
      if (!draft) return false;
      this.activate(draft);
      const admitted = this.gate.admit(draft, attempt);
      if (admitted) draft.notePosted();
      else swallow(event);
      return !admitted;
    }
    onKey(event) {
      if (isImeKey(event) || this.guard(event)) return;
      const draft = this.reach(originOf(event));
      const undo = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && event.key.toLowerCase() === "z";
      if (event.key === "Escape" && this.display.dismiss()) {
        swallow(event);
      } else if (draft && event.altKey && event.shiftKey && !event.ctrlKey && event.code === "KeyK") {
        swallow(event);
        this.display.openAtCaret(draft);
      } else if (draft && undo && draft.undoSteps() > 1) {
        swallow(event);
        void this.display.undo(draft);
      }
    }
    onPointerDown(event) {
      this.display.dismiss();
      this.reach(originOf(event));
      const attempt = attemptIn(event);
      if (attempt) this.drafts.open(attempt.composer)?.checker.now();
    }
    onClick(event) {
      if (this.guard(event)) return;
      const draft = this.reach(originOf(event));
      if (draft) this.display.openAtPoint(draft, event.clientX, event.clientY);
    }
    setComposing(event, composing) {
      const draft = this.reach(originOf(event));
      if (!draft) return;
      draft.composing = composing;
      if (!composing) draft.checker.soon();
    }
  };

  // src/content/index.ts
  var DEFER_MS = 150;
  function start() {
    const runtime = chrome.runtime;
    globalThis.reticentIsRunning = () => Boolean(runtime.id);
    document.querySelector("[data-reticent]")?.remove();
    const page = new Page();
    page.listen();
    new MutationObserver(() => page.listen()).observe(document, { childList: true });
    runtime.onMessage.addListener((notice, _sender, respond) => {
      if (notice === "settingsChanged") return page.settingsChanged();
      const coverage = page.coverage();
      if (coverage !== "idle" && !(document.activeElement instanceof HTMLIFrameElement)) respond(coverage);
      else setTimeout(() => respond(coverage), DEFER_MS);
      return true;
    });
  }
  if (!globalThis.reticentIsRunning?.()) start();
})();
