// New Reddit: Lexical inside web components. /r/NAME/comments/1 and /r/NAME/submit, and /chat.
// Flags: markdown (the textarea, two shadow roots deep), shadow (Lexical in a shadow root), reply, edit, long.
import { createEmptyHistoryState, registerHistory } from "@lexical/history";
import { registerRichText } from "@lexical/rich-text";
import { $createParagraphNode, $createTextNode, $getRoot, createEditor } from "lexical";
import { accepts, COMMENTS, flags, isShortcut, sendOnEnter } from "./common.js";

const TEXTAREA = '<textarea rows="4" aria-label="Text"></textarea>';
const RICH = '<div slot="rte" name="body" contenteditable="true" role="textbox" aria-label="Body"></div>';

function define(name, shadow = "<slot></slot>", setUp = () => {}) {
  customElements.define(
    name,
    class extends HTMLElement {
      connectedCallback() {
        if (this.shadowRoot) return;
        this.attachShadow({ mode: "open" }).innerHTML = shadow;
        this.style.display = "block";
        this.shadowRoot.querySelector("textarea")?.style.setProperty("width", "95%");
        setUp(this);
      }
    },
  );
}

function mountLexical(host, element) {
  const editor = createEditor({ onError: (error) => reportError(error) });
  element.style.minHeight = "56px";
  editor.setRootElement(element);
  registerRichText(editor);
  registerHistory(editor, createEmptyHistoryState(), 300);
  const lines = () =>
    $getRoot()
      .getChildren()
      .map((block) => block.getTextContent());
  host.read = () => editor.read(lines).join("\n");
  host.write = (text) =>
    editor.update(() =>
      $getRoot()
        .clear()
        .append($createParagraphNode().append($createTextNode(text))),
    );
}

function mountMarkdown(host) {
  const textarea = host.shadowRoot.querySelector("shreddit-markdown-composer").shadowRoot.querySelector("textarea");
  let value = "";
  textarea.addEventListener("input", () => (value = textarea.value));
  host.read = () => value;
  host.write = (text) => (textarea.value = value = text);
}

const mode = ["markdown", "shadow"].find((name) => flags.has(name));
const inside = { markdown: "<shreddit-markdown-composer></shreddit-markdown-composer>", shadow: RICH }[mode];
define("shreddit-markdown-composer", TEXTAREA);
define("faceplate-textarea-input", '<textarea name="title" rows="1" aria-label="Title"></textarea>');
define("r-post-form-submit-button", '<button id="inner-post-submit-button">Post</button>');
define("rs-message-composer", `${TEXTAREA}<button type="submit">Send</button>`, (host) => sendOnEnter(host.shadowRoot));
define(
  "shreddit-composer",
  `${inside ?? '<slot name="rte"></slot>'}<slot name="submit-button"></slot><slot></slot>`,
  (host) => {
    if (mode === "markdown") mountMarkdown(host);
    else mountLexical(host, (mode ? host.shadowRoot : host).querySelector("[contenteditable]"));
    host.write(host.getAttribute("value") ?? "");
  },
);
for (const name of ["shreddit-post", "shreddit-comment", "comment-composer-host", "faceplate-form"]) {
  customElements.define(name, class extends HTMLElement {});
}

function commentForm(attributes = "") {
  const button = flags.has("changed")
    ? 'type="button"'
    : 'type="submit" slot="submit-button" id="comment-composer-submit-button"';
  const save = `<button class="post" ${button}>${attributes ? "Save" : "Comment"}</button>`;
  const composer = `<shreddit-composer ${attributes}>${mode ? "" : RICH}${save}</shreddit-composer>`;
  return `<comment-composer-host class="box"><faceplate-form><form>${composer}</form></faceplate-form></comment-composer-host>`;
}

function commentsPage() {
  const [post, ...comments] = COMMENTS;
  const innermost = flags.has("edit") ? commentForm('value="I agree."') : flags.has("reply") ? commentForm() : "";
  const chain = comments.reduceRight(
    (replies, { author, text, time }) =>
      `<shreddit-comment author="${author}"><b>${author}</b> <time datetime="${time}">1d</time>
        <div slot="comment">${text}</div>${replies}</shreddit-comment>`,
    innermost,
  );
  const filler = flags.has("long") ? "<article>An earlier remark about nothing much.</article>".repeat(60) : "";
  return `<shreddit-post author="${post.author}"><h2 slot="title">${post.text}</h2></shreddit-post>
    ${filler}${innermost ? "" : commentForm()}${chain}<div id="more">${filler}</div>`;
}

const submitPage = `<div class="box"><faceplate-textarea-input></faceplate-textarea-input>
  <shreddit-composer>${mode ? "" : RICH}</shreddit-composer>
  <r-post-form-submit-button id="submit-post-button"></r-post-form-submit-button></div>`;

const page = location.pathname.startsWith("/chat")
  ? "<rs-message-composer></rs-message-composer>"
  : location.pathname.endsWith("/submit")
    ? submitPage
    : commentsPage();
document.body.innerHTML = `<main>${page}</main>`;

// The rule that hid other extensions' popups on Reddit.
const hiding = new CSSStyleSheet();
hiding.replaceSync(":not(:defined) { visibility: hidden }");
document.adoptedStyleSheets = [hiding];

function post(event) {
  event.preventDefault();
  const composer = document.querySelector("shreddit-composer");
  if (!accepts(event)) return;
  const title = window.deep('[name="title"]');
  window.submitted.push(title ? { title: title.value, body: composer.read() } : composer.read());
  composer.write("");
}

document.querySelector("form")?.addEventListener("submit", (event) => event.preventDefault());
document.querySelector("#submit-post-button, .post")?.addEventListener("click", post);
document
  .querySelector("shreddit-composer")
  ?.addEventListener("keydown", (event) => isShortcut(event) && (event.stopPropagation(), post(event)), true);
