// A live screen names its regions and their versions, and is sent only those that have changed.
import { isBusy } from "./outbox.js";
import { on } from "./page.js";
import { refresh } from "./polls.js";

let focusedRegion = null;

function isRegionsPoll(detail) {
  return detail.elt?.hasAttribute("data-regions");
}

// For a region that the page has changed by itself. The server's word then replaces it.
export function forgetVersion(element) {
  element.closest("[data-version]")?.setAttribute("data-version", "");
}

// A tab that is out of sight is fetched once, so that it opens with no connection, and then only when it is shown.
on("htmx:configRequest", ({ detail }) => {
  if (!isRegionsPoll(detail)) return;
  for (const { id, dataset, offsetParent, parentElement } of document.querySelectorAll("[data-version]")) {
    if (!dataset.version || offsetParent || parentElement.matches(".stack")) detail.parameters[id] = dataset.version;
  }
});

// While a press is on its way the page shows what it will do, which the server's older word would take back.
on("htmx:beforeSwap", ({ detail }) => {
  if (isRegionsPoll(detail.requestConfig) && isBusy()) detail.shouldSwap = false;
  focusedRegion = document.activeElement.closest("[data-version]");
});

// A button such as End turn goes once it is pressed. The keyboard then goes on from its place.
on("htmx:afterRequest", () => {
  if (focusedRegion && document.activeElement === document.body) {
    focusedRegion.tabIndex = -1;
    focusedRegion.focus({ preventScroll: true });
  }
  focusedRegion = null;
});

on("outbox:settled", refresh);
if (document.querySelector("[data-version='']")) addEventListener("load", refresh);
