// The live sheet's tabs, and Find.
import { on } from "./page.js";
import { refresh } from "./polls.js";
import { matches } from "./search.js";

const panes = document.querySelector(".panes");
const finding = document.querySelector("#finding");

export function showTab(tab) {
  panes.dataset.tab = tab;
  for (const link of document.querySelectorAll(".tab-bar a")) {
    link.ariaCurrent = link.dataset.opens === (tab === "find" ? "play" : tab) ? "page" : null;
  }
  history.replaceState(null, "", ["play", "find"].includes(tab) ? location.pathname : `?tab=${tab}`);
  scrollTo(0, 0);
  if (tab === "find") {
    finding.value = "";
    finding.focus({ preventScroll: true });
    filter();
  } else if (!document.activeElement.offsetParent && !document.activeElement.closest(".tab-bar")) {
    document.querySelector("#play [data-opens=find]")?.focus({ preventScroll: true });
  }
  refresh();
}

function filter() {
  const entries = [...document.querySelectorAll("#find [data-entry]")];
  for (const entry of entries) entry.hidden = !matches(entry.textContent, finding.value);
  document.querySelector("#none-found")?.toggleAttribute("hidden", entries.some((entry) => !entry.hidden));
}

if (panes) {
  on("click", (event) => {
    const tab = event.target.closest("[data-opens]")?.dataset.opens;
    if (!tab) return;
    event.preventDefault();
    showTab(tab);
  });
  finding.addEventListener("input", filter);
  on("htmx:afterRequest", filter);
  // A wider window shows every tab.
  const wide = matchMedia("(width >= 1100px)");
  panes.classList.toggle("side-by-side", wide.matches);
  wide.addEventListener("change", refresh);
}
