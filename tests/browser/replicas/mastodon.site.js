// Mastodon: controlled React fields. Its shortcuts call the handler directly, with no submit event. Flag: direct.
import { createElement as e, useState } from "react";
import { createRoot } from "react-dom/client";
import { flags, isShortcut } from "./common.js";

function ComposeForm() {
  const [text, setText] = useState("");
  const [warning, setWarning] = useState("");
  const post = (event) => {
    event.preventDefault();
    window.submitted.push(warning ? { warning, text } : text);
    setText("");
    setWarning("");
  };
  return e(
    "form",
    { className: "compose-form box", onSubmit: post },
    e("input", {
      id: "cw-spoiler-input",
      "aria-label": "Content warning",
      value: warning,
      onChange: ({ target }) => setWarning(target.value),
      onKeyDown: (event) => event.key === "Enter" && post(event),
    }),
    e("textarea", {
      className: "autosuggest-textarea__textarea",
      "aria-label": "What's on your mind?",
      rows: 5,
      value: text,
      onChange: ({ target }) => setText(target.value),
      onKeyDown: (event) => isShortcut(event) && post(event),
    }),
    e(
      "div",
      { className: "toolbar" },
      e(
        "button",
        { type: "button" },
        e("i", { className: flags.has("direct") ? "icon-at" : "icon-globe" }),
        "Visibility",
      ),
      e("button", { type: "submit", className: "post" }, "Publish"),
    ),
  );
}

createRoot(document.body.appendChild(document.createElement("main"))).render(e(ComposeForm));
