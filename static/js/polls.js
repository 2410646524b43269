// A page that keeps itself up to date fetches its partial when the stream says so, and polls while there is no stream.
// It holds still while nobody is looking, or while its reader has something open in it.
import { isPoll, on } from "./page.js";
import { Stream } from "./stream.js";

let stream = null;
// Whether a change has been heard of, and not yet fetched.
let stale = false;

function livePart() {
  return document.querySelector("[data-stream]");
}

export function refresh() {
  stale = true;
  livePart()?.dispatchEvent(new Event("stale"));
}

// Browsers allow only six connections to a host, so a hidden tab gives up its stream.
function listenIfWatched() {
  const part = livePart();
  if (!part || document.hidden) {
    stopListening();
  } else if (!stream) {
    stream = new Stream(part.dataset.stream, refresh);
    stream.open();
  }
}

function stopListening() {
  stream?.close();
  stream = null;
}

on("htmx:beforeRequest", (event) => {
  if (!isPoll(event.detail)) return;
  const { target } = event.detail;
  const inUse = target.querySelector("details[open] form, :popover-open");
  const upToDate = stream?.live && !stale;
  if (document.hidden || inUse || upToDate) event.preventDefault();
  else stale = false;
});

on("htmx:afterRequest", ({ detail }) => {
  if (!isPoll(detail)) return;
  if (!detail.successful) stale = true;
  // A change may have been heard of meanwhile, and a morph makes htmx forget the request that it had queued for it.
  else queueMicrotask(() => stale && refresh());
  const notice = document.querySelector("#offline");
  if (notice) notice.hidden = detail.successful;
});

// Either way, only a request can tell whether the server is within reach.
addEventListener("offline", refresh);
addEventListener("online", refresh);

on("htmx:load", listenIfWatched);
on("visibilitychange", listenIfWatched);
addEventListener("pagehide", stopListening);
listenIfWatched();
