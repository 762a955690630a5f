// X: Draft.js under React. /home, /NAME/status/1, /compose/post (?reply, ?quote) and /messages.
import { Editor, EditorState, getDefaultKeyBinding } from "draft-js";
import "draft-js/dist/Draft.css";
import { createElement as e, useEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";
import { accepts, COMMENTS, flags, isShortcut } from "./common.js";

function Tweet({ author, text, time }) {
  const name = [e("b", { key: 1 }, author.toUpperCase()), e("span", { key: 2, className: "faint" }, ` @${author} · `)];
  return e(
    "article",
    { "data-testid": "tweet" },
    e("div", { "data-testid": "User-Name" }, name, e("time", { dateTime: time, className: "faint" }, "2h")),
    e("div", { "data-testid": "tweetText" }, text),
  );
}

function Composer({ buttonId, fieldId = (index) => `tweetTextarea_${index}`, sends = isShortcut, children }) {
  const [states, setStates] = useState([EditorState.createEmpty()]);
  const texts = states.map((state) => state.getCurrentContent().getPlainText());
  const empty = !texts.join("");
  const post = (event) => {
    if (empty || !accepts(event.nativeEvent)) return;
    window.submitted.push(texts.length > 1 ? texts : texts[0]);
    setStates([EditorState.moveFocusToEnd(EditorState.createEmpty())]);
  };
  const box = (editorState, index) =>
    e(Editor, {
      key: index,
      editorState,
      ariaLabel: "Post text",
      webDriverTestID: fieldId(index),
      onChange: (next) => setStates((all) => all.map((state, at) => (at === index ? next : state))),
      keyBindingFn: (event) => getDefaultKeyBinding(event),
      handleReturn: (event) => (sends(event) ? (post(event), "handled") : "not-handled"),
    });
  const add = () => setStates([...states, EditorState.createEmpty()]);
  const id = flags.has("changed") ? "renamed" : buttonId;
  const toolbar = e(
    "div",
    { className: "toolbar" },
    e("button", { "data-testid": "addButton", onClick: add }, "Add"),
    e("button", { className: "post", "data-testid": id, "aria-disabled": empty, onClick: post }, "Post"),
  );
  // The toolbar sits beside the last box only.
  const row = (state, index) => e("div", { key: index }, box(state, index), index === states.length - 1 && toolbar);
  return e("div", { className: "box" }, states.map(row), children);
}

/** Like X's, it traps focus, and Escape throws the draft away. */
function Modal({ children }) {
  const [open, setOpen] = useState(true);
  const dialog = useRef();
  useEffect(() => {
    document.addEventListener("keydown", (event) => event.key === "Escape" && setOpen(false), true);
    const trap = ({ target }) => dialog.current?.contains(target) || dialog.current?.querySelector("button").focus();
    document.addEventListener("focus", trap, true);
  }, []);
  const frame = e("div", { role: "dialog", "aria-modal": true, "aria-label": "Compose", ref: dialog }, children);
  return open && e("div", { id: "layers" }, e("div", { className: "mask" }), frame);
}

function App() {
  const path = location.pathname;
  const tweets = COMMENTS.map((comment) => e(Tweet, { key: comment.author, ...comment }));
  const inline = e(Composer, { key: "inline", buttonId: "tweetButtonInline" });
  const sends = (event) => !event.shiftKey;
  const column = path.startsWith("/messages")
    ? e(Composer, { buttonId: "dmComposerSendButton", fieldId: () => "dmComposerTextInput", sends })
    : path.includes("/status/")
      ? [tweets, inline, e(Tweet, { key: "below", author: "later", text: "A reply that lies below the box." })]
      : [inline, tweets.slice(0, 2)];
  const modal = e(
    Modal,
    null,
    flags.has("reply") && tweets[2],
    e(Composer, { buttonId: "tweetButton" }, flags.has("quote") && tweets[3]),
  );
  return e(
    "div",
    null,
    e("a", { "data-testid": "AppTabBar_Profile_Link", href: "/me_myself", hidden: true }),
    e("main", { "data-testid": "primaryColumn" }, e("h1", null, "Home"), column),
    path === "/compose/post" && modal,
  );
}

createRoot(document.body.appendChild(document.createElement("div"))).render(e(App));
