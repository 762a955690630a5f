// Bluesky: TipTap, which is ProseMirror, and a textarea at /messages.
import { Editor } from "@tiptap/core";
import StarterKit from "@tiptap/starter-kit";
import { accepts, isShortcut, sendOnEnter } from "./common.js";

document.body.innerHTML = `<main><div class="box" data-testid="composePostView">
  <div class="toolbar"><button>Cancel</button><button class="post" data-testid="composerPublishBtn">Post</button></div>
  <div id="editor"></div></div></main>`;

function post(event) {
  if (!accepts(event)) return true;
  window.submitted.push(editor.getText({ blockSeparator: "\n" }));
  editor.commands.clearContent();
  return true;
}

const editor = new Editor({
  element: document.getElementById("editor"),
  extensions: [StarterKit.configure({ link: false })],
  injectCSS: false,
  editorProps: { handleKeyDown: (_view, event) => isShortcut(event) && post(event) },
});
document.querySelector(".post").addEventListener("click", post);

if (location.pathname.startsWith("/messages")) {
  document.body.innerHTML =
    '<main><div><textarea></textarea><button aria-label="Send message">Send</button></div></main>';
  sendOnEnter(document.querySelector("main"));
}
