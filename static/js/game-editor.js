// Numbers the lines of the game's editor, marks those with faults, and jumps to one.
import { on } from "./page.js";

const RETRY_MS = 3_000;

const text = document.querySelector("#game-text");
const numbers = document.querySelector(".line-numbers");
// Whether something has been typed that has not yet been sent to be kept.
let unsent = false;

function drawNumbers() {
  const faulty = new Set([...document.querySelectorAll("[data-line]")].map((link) => Number(link.dataset.line)));
  const rows = text.value.split("\n").map((_, place) => {
    const row = document.createElement(faulty.has(place + 1) ? "mark" : "span");
    row.textContent = place + 1;
    return row;
  });
  numbers.replaceChildren(...rows);
  numbers.scrollTop = text.scrollTop;
}

function goToLine(number) {
  const lines = text.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  text.scrollTop = Math.max(0, (number - 4) * Number.parseFloat(getComputedStyle(text).lineHeight));
}

// The page may close before the pause after which typing is sent.
function keepNow() {
  if (!unsent) return;
  const fields = new FormData(text.form);
  fields.delete("file");
  unsent = !navigator.sendBeacon(location.pathname, fields);
}

if (text) {
  drawNumbers();
  text.addEventListener("input", () => {
    unsent = true;
    drawNumbers();
  });
  text.addEventListener("scroll", () => (numbers.scrollTop = text.scrollTop));
  text.form.addEventListener("submit", () => (unsent = false));
  on("htmx:afterRequest", ({ detail }) => {
    if (detail.successful && detail.requestConfig.formData.get("text") === text.value) unsent = false;
  });
  on("htmx:afterSettle", drawNumbers);
  on("click", (event) => {
    const link = event.target.closest("[data-line]");
    if (!link) return;
    event.preventDefault();
    goToLine(Number(link.dataset.line));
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
