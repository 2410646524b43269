// Fetches a link or form that is marked `data-drawer` into the page's drawer.
import { on } from "./page.js";

export const drawer = document.querySelector("#drawer");
const fault = drawer.querySelector("#drawer-fault");

export function openDrawer(refusal = "") {
  fault.textContent = refusal;
  fault.hidden = !refusal;
  drawer.ariaLabel = drawer.querySelector("h2")?.textContent.trim() ?? "";
  if (!drawer.open) drawer.showModal();
  drawer.scrollTop = 0;
  const first = drawer.querySelector(".fault")?.closest("[tabindex]") ?? drawer.querySelector("[autofocus]");
  // A field that took the focus unasked would bring up a phone's keyboard.
  (first ?? drawer.querySelector("#drawer-body")).focus();
}

function fetchIntoDrawer(url) {
  htmx.ajax("GET", url, { source: drawer, target: drawer, swap: "none" }).catch(() => {});
}

on("htmx:afterRequest", ({ detail }) => {
  if (detail.elt === drawer && detail.xhr.status === 200) openDrawer();
});

on("click", (event) => {
  const link = event.target.closest("a[data-drawer]");
  if (link && !(event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    fetchIntoDrawer(link.href);
  }
  // A page that is opened from the drawer leads back to the screen under it.
  const away = event.target.closest("a[data-returns]");
  if (away) away.search = new URLSearchParams({ next: location.pathname + location.search });
  const isOnTheBackdrop = event.target === drawer && event.clientY < drawer.getBoundingClientRect().top;
  if (isOnTheBackdrop) drawer.close();
});

on("submit", (event) => {
  const form = event.target;
  // Its results have come as it was typed in, so Enter only puts a phone's keyboard away.
  if (form.hasAttribute("data-stays")) {
    event.preventDefault();
    document.activeElement.blur();
  }
  if (!form.hasAttribute("data-drawer")) return;
  event.preventDefault();
  fetchIntoDrawer(`${form.action}?${new URLSearchParams(new FormData(form, event.submitter))}`);
});
