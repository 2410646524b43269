// Shows what is in the outbox, and why a press was refused.
import { discard, isStale, presses, sendAfterAll } from "./outbox.js";
import { on } from "./page.js";

function notice(kind, text, buttons = {}) {
  const line = document.createElement("p");
  line.className = `notice ${kind}`;
  line.append(Object.assign(document.createElement("span"), { textContent: text }));
  for (const [textContent, onclick] of Object.entries(buttons)) {
    line.append(Object.assign(document.createElement("button"), { type: "button", className: "quiet", textContent, onclick }));
  }
  return line;
}

function waitingLine() {
  const [first] = presses;
  if (isStale(first)) {
    const state = first.tries ? "got no answer, and may or may not have counted" : "was never sent";
    const buttons = { "Send it": () => sendAfterAll(first), "Leave it": () => discard(first) };
    return notice("", `“${first.label}” ${state}. It has waited some minutes.`, buttons);
  }
  const labels = presses.map((press) => press.label).join(", ");
  if (first.loggedOut) return notice("error", `You are logged out. Log in in another tab, and this is sent: ${labels}`);
  return notice("on-its-way", `On its way: ${labels}`);
}

let shown = "";

on("outbox:changed", () => {
  const line = presses.length ? waitingLine() : null;
  const state = line ? presses[0].token + line.textContent : "";
  if (state !== shown) document.querySelector("#outbox").replaceChildren(...(line ? [line] : []));
  shown = state;
});

export function showRefusal(press, reason) {
  const line = notice("error refusal", `“${press.label}” was not done. ${reason}`, { Close: () => line.remove() });
  document.querySelector("#refused").append(line);
}

export function clearRefusals() {
  document.querySelector("#refused").replaceChildren();
}
