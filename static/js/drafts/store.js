// Where drafts are kept. A draft is what has been entered in one form and not yet saved:
//
//   answers      by id, each { values, seen } for a question, or { values, served } for another field.
//                `seen` and `served` say what was stored when it was entered.
//   token        the form's one-use token, so that a draft sent from two tabs, or sent again, acts once
//   proposes     whether its form leads to a preview page, from which it is saved
//   previewedAt  that page's path, once the form has been sent
import { forget, recall, remember, rememberedKeys } from "../storage.js";

const PREFIX = "draft:";

export function loadDraft(key) {
  return recall(PREFIX + key);
}

export function saveDraft(key, draft) {
  if (Object.keys(draft.answers).length > 0) remember(PREFIX + key, draft);
  else dropDraft(key);
}

export function dropDraft(key) {
  forget(PREFIX + key);
}

export function draftKeys() {
  const stored = rememberedKeys().filter((key) => key.startsWith(PREFIX));
  return stored.map((key) => key.slice(PREFIX.length));
}
