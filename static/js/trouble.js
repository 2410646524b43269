// Says why a request failed, leaving the page as it is.
import { isPoll, isSave, on } from "./page.js";

const UNREACHABLE = "The server cannot be reached. Check your connection.";

const toast = document.querySelector("#trouble");

let raisedByPoll = false;

function show(detail, reason) {
  // A live screen has a quieter way to say that it is out of date.
  const isShownInPlace = isPoll(detail) && document.querySelector("#offline") && detail.xhr.status !== 401;
  // A page that only listens for handouts is never out of date.
  if (isShownInPlace || detail.requestConfig.elt.id === "shown") return;
  raisedByPoll = isPoll(detail);
  say(isSave(detail) ? notSaved(reason) : reason, detail.xhr.status === 401);
}

function notSaved(reason) {
  return `Not saved. ${reason} What you typed is still here.`;
}

function say(text, offersLogin = false) {
  toast.hidden = false;
  toast.querySelector("#trouble-text").textContent = text;
  toast.querySelector("#trouble-login").hidden = !offersLogin;
}

function hide() {
  toast.hidden = true;
}

on("htmx:beforeSwap", ({ detail }) => {
  const { xhr } = detail;
  const isPlainText = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const isFormWithFaults = detail.shouldSwap && !isPlainText;
  if (xhr.status < 400 || isFormWithFaults) {
    // A poll that gets through says nothing of whether a save did.
    if (raisedByPoll || !isPoll(detail)) hide();
    return;
  }
  detail.shouldSwap = false;
  show(detail, isPlainText ? xhr.responseText : `The server could not do that (error ${xhr.status}).`);
});

for (const type of ["htmx:sendError", "htmx:timeout"]) {
  on(type, ({ detail }) => show(detail, UNREACHABLE));
}

// The browser would leave a long text for its own error page. A server on this computer needs no network.
function stayIfOffline(event) {
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  if (navigator.onLine || isLocal || !event.target.matches("[data-guard]:not([hx-post])")) return;
  event.preventDefault();
  event.stopPropagation();
  say(notSaved(UNREACHABLE));
}

addEventListener("submit", stayIfOffline, { capture: true });

toast.querySelector("[data-dismiss]").addEventListener("click", hide);
