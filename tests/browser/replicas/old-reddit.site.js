// Old Reddit: plain forms. /r/NAME/comments/1 and /r/NAME/submit. The flag "res" adds Ctrl+Enter by a scripted
// click, as a popular extension does; without it the site has no shortcut.
import { COMMENTS, flags, isShortcut } from "./common.js";

const textarea = (name) => `<textarea name="${name}" rows="5" aria-label="${name}"></textarea>`;
const entry = ({ author, text, time }) =>
  `<div class="entry"><p class="tagline"><a class="author">${author}</a> <time datetime="${time}">1d</time></p>
    <form class="usertext"><div class="usertext-body"><div class="md">${text}</div></div></form></div>`;
const reply = `<form class="usertext box" id="draft"><div class="usertext-edit">${textarea("text")}
  <button type="submit" class="save post">save</button></div></form>`;
const [link, ...comments] = COMMENTS;
const chain = comments
  .slice(0, 2)
  .reduceRight(
    (child, comment) => `<div class="thing comment">${entry(comment)}<div class="child">${child}</div></div>`,
    reply,
  );
const submit = `<form id="newlink" class="box"><div id="title-field">${textarea("title")}</div>
  <div id="text-field">${textarea("text")}</div>
  <div class="spacer"><button class="btn post" type="submit">submit</button></div></form>`;
const thread = `<div id="siteTable"><div class="thing link">${entry(link)}</div></div>${chain}`;
document.body.innerHTML = `<main><div id="header-bottom-left"></div>${location.pathname.endsWith("/submit") ? submit : thread}</main>`;

const form = document.querySelector("#draft, #newlink");
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { title, text } = Object.fromEntries(new FormData(form));
  window.submitted.push(title === undefined ? text : { title, body: text });
  form.reset();
});
if (flags.has("res"))
  form.addEventListener("keydown", (event) => isShortcut(event) && form.querySelector(".post").click());
