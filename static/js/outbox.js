// Sends presses one at a time and in order, each until it is answered. Its token makes a repeat harmless.
// They are kept through a reload, and any page of the site goes on sending them.
import { csrfToken } from "./csrf.js";
import { newToken } from "./sending.js";
import { isCurrentUser, recall, remember } from "./storage.js";

const KEY = "outbox";
// The table has moved on by then, so its sender is asked first.
const STALE_MS = 120_000;
const PATIENCE_MS = 12_000;
// A link or a form leaves the page within this, or else it was a download.
const STEP_MS = 1_000;
const WAITS_MS = [500, 1_000, 2_000, 4_000];
const NOT_ANSWERS = [401, 408, 429, 502, 503, 504];

// Each has its url, fields, label and token, when it was pressed, and how often it has been tried.
export const presses = (isCurrentUser() && recall(KEY)) || [];
let isSending = false;
let timer = null;
let steppedAt = -Infinity;

function tell(type, detail) {
  document.dispatchEvent(new CustomEvent(`outbox:${type}`, { detail }));
}

function save() {
  remember(KEY, presses);
  tell("changed");
}

export function isStale(press) {
  return Date.now() - press.at > STALE_MS;
}

export function isBusy() {
  return presses.length > 0 && !isStale(presses[0]);
}

// One that has a `delay` can still be changed, until it has been tried.
export function add(press, delay = 0) {
  presses.push({ ...press, token: newToken(), at: Date.now(), tries: 0 });
  sendIn(delay);
}

export function sendIn(delay) {
  save();
  clearTimeout(timer);
  if (delay) timer = setTimeout(sendNext, delay);
  else sendNext();
}

export function sendAfterAll(press) {
  press.at = Date.now();
  sendIn(0);
}

export function discard(press) {
  presses.splice(presses.indexOf(press), 1);
  sendIn(0);
  tell("settled");
}

async function post(press) {
  const body = new URLSearchParams(press.fields);
  body.set("token", press.token);
  body.set("csrfmiddlewaretoken", csrfToken() ?? body.get("csrfmiddlewaretoken"));
  const response = await fetch(press.url, {
    method: "POST",
    body,
    headers: { "HX-Request": "true" },
    signal: AbortSignal.timeout(PATIENCE_MS),
    // A phone may put the page to sleep as soon as it is hidden.
    keepalive: document.hidden,
  });
  return { response, text: await response.text() };
}

async function sendNext() {
  const [press] = presses;
  if (isSending || !press) return;
  if (isStale(press)) return tell("changed");
  isSending = true;
  press.tries += 1;
  save();
  const answer = await post(press).catch(() => null);
  isSending = false;
  press.loggedOut = answer?.response.status === 401;
  if (!answer || NOT_ANSWERS.includes(answer.response.status)) return sendIn(WAITS_MS[press.tries - 1] ?? WAITS_MS.at(-1));
  // Its sender may have discarded it meanwhile.
  if (presses[0] === press) presses.shift();
  save();
  tell("answered", { press, ...answer });
  if (presses.length) sendNext();
  else tell("settled");
}

// The next page of the site goes on sending, so a link or a form that leads there asks nothing.
function noteStep(event, url) {
  if (!event.defaultPrevented && new URL(url, location.href).origin === location.origin) steppedAt = Date.now();
}

addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href]");
  if (link) noteStep(event, link.getAttribute("href"));
});
addEventListener("submit", (event) => noteStep(event, event.target.getAttribute("action") ?? ""));
addEventListener("beforeunload", (event) => {
  if (presses.length && Date.now() - steppedAt > STEP_MS) event.preventDefault();
});

addEventListener("online", sendNext);
document.addEventListener("visibilitychange", sendNext);
// Once the other modules are listening.
setTimeout(() => sendIn(0));
