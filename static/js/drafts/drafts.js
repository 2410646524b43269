// Keeps what is entered in a form until the server has accepted it, so that Back, Forward and reload lose nothing.
import { leaveWithoutAsking } from "../leaving.js";
import { arrival, isPoll, isPostForm, isPreview, isSave, on } from "../page.js";
import { hasPreview } from "../previews.js";
import { answered, formKey, tokenField } from "../sending.js";
import { isCurrentUser } from "../storage.js";
import { answerOf } from "./answers.js";
import { restore } from "./restoring.js";
import { draftKeys, dropDraft, loadDraft, saveDraft } from "./store.js";

// A form's key holds the page's address, which Back changes while the builder's last step is still showing.
const keys = new WeakMap();
// Forms that may show only a part of their drafts, until a preview has drawn the rest.
const partlyRestored = new WeakSet();

function takesDrafts(form) {
  const keptElsewhere = "[data-taps], [data-kept-by-the-server]";
  return isPostForm(form) && !form.matches(keptElsewhere) && !form.querySelector("[type=password]");
}

function draftOf(form) {
  return keys.has(form) && isCurrentUser() ? loadDraft(keys.get(form)) : null;
}

function noteEdit(field) {
  const { form } = field;
  if (!keys.has(form) || !isCurrentUser()) return;
  const answer = answerOf(field);
  if (!answer) return;
  const answers = draftOf(form)?.answers ?? {};
  answers[answer.id] = drafted(form, answer, answers[answer.id]);
  saveDraft(keys.get(form), { answers, token: tokenField(form)?.value, proposes: "proposes" in form.dataset });
}

function drafted(form, answer, earlier) {
  if (answer.seenField) return { values: answer.values, seen: answer.seenField.value };
  // A preview or a refusal is served with what was sent, which is not what is stored.
  const showsWhatWasSent = hasPreview(form) || answered?.accepted === false;
  const served = showsWhatWasSent && earlier ? earlier.served : answer.servedValues;
  return { values: answer.values, served };
}

// Takes charge of the forms in a part of the page, and returns the answers that it restored.
// The form with `refusedKey` is left alone, as the server has drawn it with what was sent.
function adoptForms(part, refusedKey) {
  const forms = [...part.querySelectorAll("form")].filter(takesDrafts);
  const restored = [];
  for (const form of forms) {
    keys.set(form, formKey(form));
    // Firefox would otherwise refill it after a reload, even with what has been sent.
    form.setAttribute("autocomplete", "off");
    if (keys.get(form) !== refusedKey) restored.push(...restoreDraft(form));
  }
  return restored;
}

function restoreDraft(form) {
  const draft = draftOf(form);
  if (!draft) return [];
  const { unsaved, restored } = restore(form, draft);
  saveDraft(keys.get(form), { ...draft, answers: unsaved });
  if (restored.length > 0) partlyRestored.add(form);
  return restored;
}

function unfold(answer) {
  const changed = answer.fields.filter((field) => field.checked || field.value !== field.defaultValue);
  for (const field of changed) {
    for (let fold = field.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  }
}

// A preview is also sent the drafts of questions that are not showing, so that one which comes back is filled in.
function addDraftToPreview(form, formData) {
  const answers = draftOf(form)?.answers ?? {};
  for (const [id, { values, seen }] of Object.entries(answers)) {
    if (formData.has(id) && !partlyRestored.has(form)) continue;
    if (seen !== undefined) formData.set(id, seen);
    for (const [name, texts] of Object.entries(values)) {
      formData.delete(name);
      for (const text of texts) formData.append(name, text);
    }
  }
}

// A proposal is saved only from its preview, so its draft waits until then for "Back to editing".
function settleAccepted(sent) {
  dropProposals((draft) => draft.previewedAt === new URL(sent.page).pathname);
  const draft = loadDraft(sent.key);
  if (draft?.proposes) saveDraft(sent.key, { ...draft, previewedAt: location.pathname });
  else dropDraft(sent.key);
}

function dropProposals(isOver) {
  for (const key of draftKeys()) {
    const draft = loadDraft(key);
    if (draft.previewedAt && isOver(draft, key)) dropDraft(key);
  }
}

function discard(button) {
  dropDraft(keys.get(button.closest("form")));
  leaveWithoutAsking();
  if (!button.matches("a")) location.reload();
}

on("input", ({ target }) => noteEdit(target));

on("click", ({ target }) => {
  const button = target.closest("[data-discard]");
  if (button) discard(button);
});

on("htmx:configRequest", ({ detail }) => {
  if (detail.elt.hasAttribute("data-preview")) addDraftToPreview(detail.elt.closest("form"), detail.formData);
});

on("htmx:beforeOnLoad", ({ detail }) => {
  if (isSave(detail) && detail.xhr.status < 400) dropDraft(keys.get(detail.requestConfig.elt));
});

on("htmx:afterSettle", ({ target, detail }) => {
  if (isPreview(detail)) {
    partlyRestored.delete(target.closest("form"));
    return;
  }
  const refusedKey = detail.xhr.status >= 400 ? keys.get(detail.requestConfig.elt) : null;
  const restored = adoptForms(target, refusedKey);
  if (!isPoll(detail)) restored.forEach(unfold);
});

function start() {
  if (answered?.accepted) settleAccepted(answered);
  const refusedKey = answered?.accepted === false ? answered.key : null;
  // To open a form afresh is to give up the proposal that it made.
  const openedAfresh = arrival.type === "navigate" && !refusedKey;
  if (openedAfresh) dropProposals((_, key) => key.startsWith(`${location.pathname} `));
  adoptForms(document, refusedKey).forEach(unfold);
}

// A page from the HTTP cache is about to be fetched again, and no draft should be compared with its stale answers.
// Any other starts once htmx, whose listener came first, has set up the previews.
if (arrival.type !== "back_forward") on("DOMContentLoaded", start);
