// What the modules share.

// How the browser came to this page. One that does not say is taken to have followed a form or a link.
const [navigation] = performance.getEntriesByType("navigation");
export const arrival = {
  type: navigation?.type ?? "navigate",
  maybeRedirected: navigation?.redirectCount !== 0,
};

export function on(type, handler, options) {
  document.addEventListener(type, handler, options);
}

// Calls the handler for a form that the browser itself is about to send, once every chance to stop it has passed.
export function onPlainPost(handler) {
  addEventListener("submit", (event) => {
    if (!event.defaultPrevented && isPostForm(event.target)) handler(event.target);
  });
}

export function isPostForm(form) {
  return form.getAttribute("method") === "post";
}

// These three take the `detail` of an htmx event.
export function isPreview(detail) {
  return detail.requestConfig.elt.hasAttribute("data-preview");
}

export function isPoll(detail) {
  return detail.requestConfig.elt.hasAttribute("data-poll");
}

export function isSave(detail) {
  return detail.requestConfig.verb === "post" && !isPreview(detail) && !detail.requestConfig.elt.hasAttribute("data-shows-the-sheet");
}

// Says something to a screen reader.
export function announce(text) {
  document.querySelector("#announcer").textContent = text;
}
