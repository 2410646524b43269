// Puts a draft back into its form, and says so.
import { noteUnsaved } from "../leaving.js";
import { hasPreview, refreshPreview } from "../previews.js";
import { tokenField } from "../sending.js";
import { answersShown, sameValues } from "./answers.js";

// Returns the draft's answers that are still `unsaved`, by id, and the answers of the form that it has `restored`.
export function restore(form, draft) {
  const shown = answersShown(form, Object.keys(draft.answers));
  const report = { restored: [], outdated: false, leftOut: [] };
  const unsaved = {};
  for (const [id, drafted] of Object.entries(draft.answers)) {
    const answer = shown.get(id);
    if (answer && sameValues(answer.servedValues, drafted.values)) continue;
    unsaved[id] = drafted;
    // A preview may yet bring up what the form does not show.
    if (answer || !hasPreview(form)) restoreAnswer(answer, drafted, report);
  }
  if (report.restored.length > 0) carryOn(form, draft);
  showNotice(form, report);
  return { unsaved, restored: report.restored };
}

function restoreAnswer(answer, drafted, report) {
  if (!answer || wouldOverwriteUnseen(answer, drafted)) {
    const texts = Object.values(drafted.values).flat();
    report.leftOut.push(...texts.filter(Boolean));
    return;
  }
  if (answer.seenField && answer.seenField.value !== drafted.seen) {
    // With the older digest, the server shows the clash before it saves over the newer answer.
    answer.seenField.value = drafted.seen;
    report.outdated = true;
  }
  answer.fillWith(drafted.values);
  answer.fields.forEach(noteUnsaved);
  report.restored.push(answer);
}

// A field with no digest of its own gives the server no way to tell that the draft is older than what is stored.
function wouldOverwriteUnseen(answer, drafted) {
  return !answer.seenField && !sameValues(answer.servedValues, drafted.served);
}

function carryOn(form, draft) {
  const field = tokenField(form);
  if (field && draft.token) field.value = draft.token;
  refreshPreview(form);
}

function showNotice(form, { restored, outdated, leftOut }) {
  if (restored.length === 0 && leftOut.length === 0) return;
  const notice = document.querySelector("#draft-notice").content.firstElementChild.cloneNode(true);
  notice.querySelector("[data-restored]").hidden = restored.length === 0;
  notice.querySelector("[data-outdated]").hidden = !outdated;
  notice.querySelector("[data-left-out]").hidden = leftOut.length === 0;
  notice.querySelector("[data-left-out] q").textContent = leftOut.join("; ");
  const heading = form.querySelector(":scope > :is(h1, h2)");
  if (heading) heading.after(notice);
  else form.prepend(notice);
}
