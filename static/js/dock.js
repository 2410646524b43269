// The dock of the live screens: its feed starts open where there is room, and its order follows the turn.
import { on } from "./page.js";

let shownTurn = null;

// Only the strip scrolls, and only when the turn passes, so that it does not move under a finger.
function followTheTurn() {
  const current = document.querySelector("#lineup > [aria-current]");
  if (!current || current.id === shownTurn) return;
  shownTurn = current.id;
  const strip = current.parentElement;
  const right = current.offsetLeft + current.offsetWidth;
  const isInView = current.offsetLeft >= strip.scrollLeft && right <= strip.scrollLeft + strip.clientWidth;
  if (!isInView) strip.scrollLeft = current.offsetLeft;
}

if (matchMedia("(width >= 900px)").matches) document.querySelector("#feed")?.setAttribute("open", "");
on("htmx:afterSettle", followTheTurn);
followTheTurn();
