// Follows a plain form to the page that answers it, which alone can tell whether the form was accepted.
import { arrival, on, onPlainPost } from "./page.js";
import { forget, forgetAll, recall, remember, user } from "./storage.js";

const SENDING = "sending";
const ACCEPTED_TOKENS = "accepted-tokens";
// More than the pages that a browser keeps for Back.
const MOST_TOKENS = 100;

export function tokenField(form) {
  return form.querySelector("input[name=token]");
}

// Forms that share a page are told apart by what stays the same however they are filled in.
export function formKey(form) {
  const button = form.querySelector("button[name]:not([name=action])");
  const subject = form.querySelector("[type=hidden][name=key]");
  const section = form.closest("[id]");
  const marks = [form.getAttribute("action"), section?.getAttribute("id"), button?.name, subject?.value];
  return [location.pathname, ...marks].join(" ");
}

export function wasAccepted(token) {
  return acceptedTokens().includes(token);
}

function acceptedTokens() {
  return recall(ACCEPTED_TOKENS) ?? [];
}

// The form that this page answers, or null. A view redirects once it accepts a form, and shows a page if it does not.
// One that shows a secret only once cannot redirect, and so says that it has accepted the form.
function takeAnsweredForm() {
  const sent = recall(SENDING);
  forget(SENDING);
  if (!sent || arrival.type === "back_forward") return null;
  if ("posted" in document.body.dataset) return { ...sent, accepted: document.body.dataset.posted === "accepted" };
  const followsForm = arrival.maybeRedirected && document.referrer === sent.page;
  return followsForm ? { ...sent, accepted: true } : null;
}

function address() {
  return location.origin + location.pathname + location.search;
}

// Gives the answer to a post the address of its form's page. A reload then fetches that, where it would have posted again.
function takeAddressOfForm(sent) {
  if (sent.page !== address()) {
    const postingHere = document.querySelectorAll("form[method=post]:not([action])");
    for (const form of postingHere) form.setAttribute("action", address());
  }
  history.replaceState(null, "", sent.page);
}

function noteAccepted(sent) {
  const loggedOut = sent.user && !user;
  if (loggedOut) {
    forgetAll();
  } else if (sent.token) {
    const tokens = [...acceptedTokens(), sent.token];
    remember(ACCEPTED_TOKENS, tokens.slice(-MOST_TOKENS));
  }
}

onPlainPost((form) => {
  remember(SENDING, { key: formKey(form), page: address(), token: tokenField(form)?.value, user });
});

// The page that a link brings is no answer to a form that was still on its way.
on("click", ({ target }) => {
  if (target.closest("a[href]")) forget(SENDING);
});

export const answered = takeAnsweredForm();

if (answered?.accepted) noteAccepted(answered);
if (answered && "posted" in document.body.dataset) takeAddressOfForm(answered);

// `crypto.randomUUID` needs https, which a home network lacks. The server reads 32 hex digits as a UUID.
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const digits = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0"));
  return digits.join("");
}
