// Opens what the GM has just shown, and zooms a picture.
import { drawer } from "./drawer.js";
import { on } from "./page.js";
import { refresh } from "./polls.js";

const opened = new Set();
let viewer = null;
// Whether the drawer is about to hold what was shown.
let isOpening = false;

function loadStyle() {
  const href = document.body.dataset.zoomStyle;
  if (document.querySelector(`link[href="${href}"]`)) return null;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve, reject) => Object.assign(link, { onload: resolve, onerror: reject }));
}

async function zoom(link) {
  const [{ default: PhotoSwipe }] = await Promise.all([import(document.body.dataset.zoomScript), loadStyle()]);
  const image = link.querySelector("img");
  const [width, height] = ["width", "height"].map((side) => Number(image.getAttribute(side)));
  viewer?.destroy();
  viewer = new PhotoSwipe({
    dataSource: [{ src: link.href, msrc: image.src, alt: image.alt, width, height }],
    // Nothing outside an open drawer can be touched.
    appendToEl: link.closest("dialog[open]") ?? document.body,
    bgOpacity: 1,
    wheelToZoom: true,
    maxZoomLevel: 3,
    showHideAnimationType: "none",
  });
  viewer.on("afterInit", () => (viewer.element.ariaLabel = image.alt));
  viewer.on("destroy", () => (viewer = null));
  viewer.init();
}

on("click", (event) => {
  const link = event.target.closest("a[data-zooms]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  zoom(link).catch(() => location.assign(link.href));
});

// Whoever is in the middle of typing keeps the notice, and opens it when they like.
function openWhatIsShown() {
  const link = document.querySelector("[data-showing]");
  const isTyping = document.activeElement.matches("input, textarea") || drawer.querySelector(":scope[open] :is(input:not([type=hidden]), textarea)");
  if (!link || opened.has(link.dataset.showing)) return;
  opened.add(link.dataset.showing);
  if (!isTyping) link.click();
}

on("click", ({ target }) => {
  if (target.closest("[data-showing]")) isOpening = true;
});

on("htmx:afterRequest", ({ detail }) => {
  if (detail.elt !== drawer) return queueMicrotask(openWhatIsShown);
  if (!detail.successful) return;
  viewer?.destroy();
  if (isOpening) drawer.querySelector(".one-picture [data-zooms]")?.click();
  isOpening = false;
  // It no longer waits to be read.
  if (document.querySelector("[data-showing], .waiting")) {
    document.querySelector("[data-showing]")?.closest("#party .notice")?.remove();
    refresh();
  }
});

drawer.addEventListener("close", () => viewer?.destroy());
addEventListener("load", openWhatIsShown);
