// As a form is filled in, the server draws it again with its totals and follow-up questions.
import { isPreview, on } from "./page.js";

// No total depends on these, so typing in them asks for no preview.
const FREE_TEXT = ":is(textarea, [type=text]):not([data-counts])";

let edits = 0;

export function hasPreview(form) {
  return form.querySelector("[data-preview]") !== null;
}

export function refreshPreview(form) {
  if (hasPreview(form)) htmx.trigger(form.querySelector("[data-preview]"), "refresh");
}

// A question takes one answer, so picking an option drops what was written in.
function clearWrittenIn({ target }) {
  if (target.type !== "radio") return;
  const boxes = target.closest("fieldset")?.querySelectorAll("[data-own]") ?? [];
  for (const box of boxes) box.value = "";
}

// It captures, so that other listeners read the question as it is afterwards.
on("input", clearWrittenIn, { capture: true });

on("input", ({ target }) => {
  if (!target.form || !hasPreview(target.form)) return;
  edits += 1;
  if (!target.matches(FREE_TEXT)) refreshPreview(target.form);
});

on("htmx:beforeRequest", (event) => {
  const { detail } = event;
  if (!isPreview(detail)) return;
  detail.requestConfig.edits = edits;
  const beingSaved = detail.target.closest("form.htmx-request");
  if (beingSaved) event.preventDefault();
});

on("htmx:beforeSwap", ({ detail }) => {
  if (!isPreview(detail) || detail.requestConfig.edits === edits) return;
  // The form has moved on, and this preview would undo the latest keystrokes.
  detail.shouldSwap = false;
  htmx.trigger(detail.requestConfig.elt, "refresh");
});
