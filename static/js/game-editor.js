// Sees that what is typed in the game's editor reaches its draft, even if the page is left or the connection drops.
import { on } from "./page.js";

const RETRY_MS = 3_000;

const text = document.querySelector("#game-text");
// Whether something has been typed that has not yet been sent to be kept.
let unsent = false;

// The page may close before the pause after which typing is sent.
function keepNow() {
  if (!unsent) return;
  const fields = new FormData(text.form);
  fields.delete("file");
  unsent = !navigator.sendBeacon(location.pathname, fields);
}

if (text) {
  text.addEventListener("input", () => (unsent = true));
  text.form.addEventListener("submit", () => (unsent = false));
  on("htmx:afterRequest", ({ detail }) => {
    if (detail.successful && detail.requestConfig.formData.get("text") === text.value) unsent = false;
  });
  addEventListener("beforeunload", (event) => {
    keepNow();
    // A long text does not fit in a beacon.
    if (unsent) event.preventDefault();
  });
  addEventListener("pagehide", keepNow);
  // What was typed with no connection is sent once there is one.
  on("htmx:afterRequest", ({ detail }) => {
    if (detail.elt === text && detail.xhr.status === 0) setTimeout(() => htmx.trigger(text, "input"), RETRY_MS);
  });
}
