// Sends the live screens' buttons without leaving the page: one at a time, and in the order in which they were pressed.
import { on } from "./page.js";
import { refresh } from "./polls.js";
import { newToken } from "./sending.js";

// A second press of the same button within this time is the other half of a double tap.
const DOUBLE_TAP_MS = 350;
// Presses of a stepper that come within this time of each other are sent as one change.
const GATHER_MS = 600;

const waiting = [];
let sending = null;
// The last tap that got no answer. Pressed again while the warning shows, it keeps its token and cannot act twice.
let unanswered = null;
let lastPress = { button: null, at: -Infinity };
let gathered = null;

function tapOf(form, button) {
  const values = Object.fromEntries(new FormData(form, button));
  delete values.token;
  const url = button?.getAttribute("formaction") ?? form.getAttribute("action");
  return { url, values, form, pad: (button ?? form).closest("[popover]") };
}

function contentOf({ url, values }) {
  return JSON.stringify([url, { ...values, csrfmiddlewaretoken: "" }]);
}

function isSecondTry(tap) {
  return unanswered && !document.querySelector("#trouble").hidden && contentOf(tap) === contentOf(unanswered);
}

function queue(tap) {
  tap.token = isSecondTry(tap) ? unanswered.token : newToken();
  unanswered = null;
  waiting.push(tap);
  if (!sending) sendNext();
}

async function sendNext() {
  sending = waiting.shift();
  if (!sending) return;
  const values = { ...sending.values, token: sending.token };
  try {
    await htmx.ajax("POST", sending.url, { source: "#tapper", target: "#asking", swap: "innerHTML", values });
  } catch {
    // The reader has been told. What they pressed next was meant to follow this, so it is dropped too.
    unanswered = sending;
    waiting.length = 0;
  }
  refresh();
  sendNext();
}

// Choices stay, so that a second secret roll is not made openly by mistake.
function clearTyped(form) {
  for (const field of form.querySelectorAll("input:not([type=hidden], [type=radio])")) field.value = "";
}

on("htmx:afterRequest", ({ detail }) => {
  if (detail.elt.id !== "tapper") return;
  const { form, pad } = sending;
  const wasDone = detail.xhr.status >= 200 && detail.xhr.status < 300;
  if (wasDone && form.id !== "taps") clearTyped(form);
  // The answer, or the reason for a refusal, is shown behind it. A refused form keeps what was typed.
  if (pad?.matches(":popover-open")) pad.hidePopover();
});

function gather(form, button) {
  if (gathered?.button !== button) sendGathered();
  gathered ??= { button, tap: tapOf(form, button), count: 0 };
  gathered.count += 1;
  button.dataset.gathered = gathered.count;
  clearTimeout(gathered.timer);
  gathered.timer = setTimeout(sendGathered, GATHER_MS);
}

function takeGathered() {
  const { button, tap, count, timer } = gathered;
  gathered = null;
  clearTimeout(timer);
  delete button.dataset.gathered;
  const press = JSON.parse(tap.values.tap);
  press.answers.amount = count;
  tap.values.tap = JSON.stringify(press);
  return tap;
}

function sendGathered() {
  if (gathered) queue(takeGathered());
}

function isDoubleTap(button, at) {
  const isSecondHalf = button === lastPress.button && at - lastPress.at < DOUBLE_TAP_MS;
  if (!isSecondHalf) lastPress = { button, at };
  return isSecondHalf;
}

on("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (!form.hasAttribute("data-taps")) return;
  event.preventDefault();
  if (button?.getAttribute("aria-disabled") === "true") return;
  if (button?.hasAttribute("data-gather")) {
    gather(form, button);
    return;
  }
  if (isDoubleTap(button, event.timeStamp)) return;
  sendGathered();
  queue(tapOf(form, button));
  const modifier = document.querySelector("#modifier");
  if (modifier && button?.classList.contains("roll")) modifier.value = "0";
});

// A phone may put the page to sleep as soon as it is hidden.
on("visibilitychange", () => {
  if (!document.hidden) return;
  const unsent = waiting.splice(0);
  if (gathered) unsent.push({ ...takeGathered(), token: newToken() });
  for (const { url, values, token } of unsent) navigator.sendBeacon(url, new URLSearchParams({ ...values, token }));
});

on("click", ({ target }) => {
  if (target.closest("[data-never-mind]")) document.querySelector("#asking").replaceChildren();
});
