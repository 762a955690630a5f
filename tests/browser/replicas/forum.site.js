// A site that has no adapter, with text boxes of several kinds, and fields that must never be read.
import "./common.js";

document.body.innerHTML = `<main>
  <form class="box"><textarea id="message" rows="3" aria-label="Message"></textarea><button class="post">Send</button></form>
  <div class="box"><div id="rich" contenteditable="true" role="textbox" aria-label="Signature"></div></div>
  <div class="box"><div id="tight" contenteditable="true" role="textbox" aria-label="Status"></div></div>
  <form class="box"><input id="password" type="password" /><textarea id="beside-password" rows="1"></textarea></form>
  <div class="box">
    <input id="card" autocomplete="cc-number" />
    <textarea id="card-box" name="cardNumber" rows="1"></textarea>
    <input id="shown-password" type="text" />
  </div>
  <dialog><textarea id="in-dialog" rows="3" cols="50" aria-label="Reply"></textarea></dialog>
</main>`;

document.getElementById("tight").style.cssText = "min-height:0;height:15px;line-height:15px;overflow:hidden";
document.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  window.submitted.push(document.getElementById("message").value);
});
