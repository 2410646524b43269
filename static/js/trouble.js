// Says why a request of htmx's failed, leaving the page as it is.
import { isPoll, isSave, on } from "./page.js";

const toast = document.querySelector("#trouble");

let raisedByPoll = false;

function show(detail, reason) {
  // A live screen has a quieter way to say that it is out of date.
  const isShownInPlace = isPoll(detail) && document.querySelector("#offline") && detail.xhr.status !== 401;
  if (isShownInPlace) return;
  raisedByPoll = isPoll(detail);
  const text = isSave(detail) ? `Not saved. ${reason} What you typed is still here.` : reason;
  toast.hidden = false;
  toast.querySelector("#trouble-text").textContent = text;
  toast.querySelector("#trouble-login").hidden = detail.xhr.status !== 401;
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
  on(type, ({ detail }) => show(detail, "The server cannot be reached. Check your connection."));
}

toast.querySelector("[data-dismiss]").addEventListener("click", hide);
