// Asks before long text is left unsaved. Its draft lasts only as long as the tab, and nobody else sees a draft.
import { isPoll, isSave, on, onPlainPost } from "./page.js";

const unsavedForms = new Set();

export function noteUnsaved(field) {
  const guard = field.form?.dataset.guard;
  if (guard === undefined) return;
  if (guard === "all" || field.matches("textarea")) unsavedForms.add(field.form);
}

// For when the page is left for a fresh copy of itself, or on purpose.
export function leaveWithoutAsking() {
  unsavedForms.clear();
}

function hasUnsavedText() {
  return [...unsavedForms].some((form) => form.isConnected);
}

on("input", ({ target }) => noteUnsaved(target));
onPlainPost((form) => unsavedForms.delete(form));

on("htmx:afterSettle", ({ target, detail }) => {
  const refused = isSave(detail) && detail.xhr.status >= 400;
  if (refused) target.querySelectorAll("[hx-post] textarea").forEach(noteUnsaved);
});

on("htmx:beforeRequest", (event) => {
  const leavesStep = event.detail.requestConfig.verb === "get" && !isPoll(event.detail) && !event.target.closest("#drawer, .search");
  if (leavesStep && hasUnsavedText() && !confirm("Leave this step without saving your text?")) event.preventDefault();
});

addEventListener("beforeunload", (event) => {
  if (hasUnsavedText()) event.preventDefault();
});
