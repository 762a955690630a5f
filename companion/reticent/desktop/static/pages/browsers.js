import { confirmed } from "../dialogs.js";
import { button, h, lines, section, soft, titled } from "../dom.js";
import { installGuide } from "../install.js";
import { act, live } from "../store.js";

function pairingRow({ id, name, kind, created }) {
  const when = new Date(created).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const revoke = async () => {
    const detail = "Its drafts are not checked until you pair it again.";
    if (await confirmed(`Revoke ${name}?`, detail, "Revoke")) act("revoke", { id }, "Revoked");
  };
  return h(
    "li",
    {},
    titled(name, `${kind === "script" ? "Script" : "Browser"}, paired ${when}`),
    button("Revoke", revoke, { "aria-label": `Revoke ${name}` }),
  );
}

export default {
  id: "browsers",
  title: "Browsers",
  icon: "browser",
  render: () => [
    section(
      "Paired browsers and scripts",
      "Only these can have drafts checked. To pair a browser, choose “Pair this browser” in its extension.",
      live(
        ({ pairings }) => pairings,
        (pairings) => lines(pairings.map(pairingRow)) || soft("Nothing is paired yet."),
      ),
    ),
    section("Add the extension", "", installGuide()),
  ],
};
