// Puts the live screens' presses in the outbox, shows each at once, and shows its answer.
import { drawer, openDrawer } from "./drawer.js";
import { clearRefusals, showRefusal } from "./outbox-list.js";
import { add, presses, sendIn } from "./outbox.js";
import { on } from "./page.js";
import { forgetVersion } from "./regions.js";
import { showTab } from "./tabs.js";

// A second press of the same button within this time is the other half of a double tap.
const DOUBLE_TAP_MS = 350;
// Presses of a stepper that come within this time of each other are sent as one change.
const GATHER_MS = 600;
const LONGEST_LABEL = 60;

let lastPress = { meaning: "", at: -Infinity };
// The button of the drawer's latest press. If that is refused, the drawer comes back with what was typed.
let fromDrawer = null;

// The same for every button that does the same, however often its region has been drawn.
function meaningOf(button) {
  const url = button.getAttribute("formaction") ?? button.form?.getAttribute("action");
  return [url, button.form?.id, button.name, button.value].join(" ");
}

function labelOf(form, button) {
  const typed = [...form.querySelectorAll("input:not([type=hidden], [type=radio], [type=checkbox])")];
  const words = [button.ariaLabel ?? button.textContent, ...typed.map((field) => field.value)];
  return words.join(" ").trim().replace(/\s+/g, " ").slice(0, LONGEST_LABEL);
}

function pressOf(form, button) {
  return {
    url: button.getAttribute("formaction") ?? form.getAttribute("action"),
    fields: [...new FormData(form, button)],
    label: labelOf(form, button),
    meaning: meaningOf(button),
    form: form.id,
  };
}

function showStep(button) {
  const tracker = button.closest(".tracker");
  const { least, most } = tracker.dataset;
  const value = Number(tracker.dataset.value) + Number(button.dataset.by);
  tracker.dataset.value = value;
  tracker.querySelector("b").textContent = String(value).replace("-", "−");
  tracker.querySelector("progress")?.setAttribute("value", value);
  const [lower, higher] = tracker.querySelectorAll("[data-by]");
  lower.ariaDisabled = least !== "" && value <= Number(least);
  higher.ariaDisabled = most !== "" && value >= Number(most);
}

function step(form, button) {
  const press = pressOf(form, button);
  const last = presses.at(-1);
  if (last?.meaning === press.meaning && !last.tries) {
    last.count += 1;
    const tap = JSON.parse(button.value);
    tap.answers.amount = last.count;
    last.fields = last.fields.map(([name, value]) => [name, name === "tap" ? JSON.stringify(tap) : value]);
    last.label = press.label.replace(" 1 ", ` ${last.count} `);
    sendIn(GATHER_MS);
  } else {
    add({ ...press, count: 1 }, GATHER_MS);
  }
  showStep(button);
  forgetVersion(button);
}

function isRepeat(press, at) {
  const isSecondHalf = press.meaning === lastPress.meaning && at - lastPress.at < DOUBLE_TAP_MS;
  if (!isSecondHalf) lastPress = { meaning: press.meaning, at };
  const isOnItsWay = presses.some((other) => other.meaning === press.meaning && isSameForm(other, press));
  return isSecondHalf || isOnItsWay;
}

// A button of its own is the same whatever the modifier, and a form only if the same was typed.
function isSameForm(one, other) {
  return one.form === "taps" || JSON.stringify(one.fields) === JSON.stringify(other.fields);
}

on("submit", (event) => {
  const form = event.target;
  if (!form.hasAttribute("data-taps")) return;
  event.preventDefault();
  const button = event.submitter;
  if (!button || button.ariaDisabled === "true") return;
  clearRefusals();
  if (button.dataset.by) return step(form, button);
  const press = pressOf(form, button);
  if (isRepeat(press, event.timeStamp)) return;
  add(press);
  if (button.ariaPressed) {
    button.ariaPressed = button.ariaPressed === "false";
    forgetVersion(button);
  }
  button.closest("[popover]")?.hidePopover();
  if (drawer.contains(button)) {
    fromDrawer = { button, token: presses.at(-1).token };
    drawer.close();
  }
  if (button.matches(".roll:not([data-plain])")) {
    const modifier = document.querySelector("#modifier");
    if (modifier) modifier.value = "0";
    if (button.closest("#find")) showTab("play");
  }
});

function markWaiting() {
  const meanings = presses.map((press) => press.meaning);
  for (const button of document.querySelectorAll("button[form=taps], [data-taps] button")) {
    button.toggleAttribute("data-waiting", meanings.includes(meaningOf(button)));
  }
}

on("outbox:changed", markWaiting);

// Choices stay, so that a second secret roll is not made openly by mistake.
function clearTyped(formId) {
  const form = formId !== "taps" && document.getElementById(formId);
  if (form) for (const field of form.querySelectorAll("input:not([type=hidden], [type=radio])")) field.value = "";
}

// Each part of an answer replaces the element that has its id. Returns those ids.
function putInPlace(html) {
  const parts = [...new DOMParser().parseFromString(html, "text/html").body.children];
  for (const part of parts) {
    const place = document.getElementById(part.id);
    if (!place) continue;
    place.replaceChildren(...part.childNodes);
    if (part.dataset.version) place.dataset.version = part.dataset.version;
    htmx.process(place);
  }
  return parts.map((part) => part.id);
}

on("outbox:answered", ({ detail: { press, response, text } }) => {
  const isHtml = response.headers.get("Content-Type")?.startsWith("text/html");
  const isRefused = !response.ok && !(isHtml && response.status === 422);
  if (isRefused) {
    const reason = isHtml ? `The server could not do that (error ${response.status}).` : text;
    if (fromDrawer?.token === press.token && fromDrawer.button.isConnected) openDrawer(reason);
    else showRefusal(press, reason);
    return;
  }
  const elsewhere = response.headers.get("HX-Redirect");
  if (elsewhere) return location.assign(elsewhere);
  // A form that comes back has faults to mend.
  if (putInPlace(text).includes("drawer-body")) return openDrawer();
  if (fromDrawer?.token === press.token && document.querySelector("[data-tab=find]")) showTab("play");
  clearTyped(press.form);
});

on("click", ({ target }) => {
  const cleared = target.closest("[data-clears]")?.dataset.clears;
  if (cleared) document.querySelector(cleared).replaceChildren();
});
