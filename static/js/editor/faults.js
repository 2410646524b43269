// Marks the faults that the server lists on their lines, and follows the list's links to them.
import {
  Decoration,
  EditorView,
  StateField,
  WidgetType,
  keymap,
  linter,
  nextDiagnostic,
  previousDiagnostic,
  setDiagnostics,
  setDiagnosticsEffect,
} from "../../vendor/codemirror/codemirror.min.js";
import { on } from "../page.js";

class Message extends WidgetType {
  constructor(text) {
    super();
    this.text = text;
  }

  eq(other) {
    return other.text === this.text;
  }

  toDOM() {
    return Object.assign(document.createElement("div"), { className: "fault-message", textContent: this.text });
  }
}

function underItsLine(doc, { from, message }) {
  return Decoration.widget({ widget: new Message(message), block: true, side: 1 }).range(doc.lineAt(from).to);
}

// They stand in the text, in place of CodeMirror's tooltips, because a finger cannot hover.
const messages = StateField.define({
  create: () => Decoration.none,
  update(shown, { effects, changes, newDoc }) {
    const checked = effects.find((effect) => effect.is(setDiagnosticsEffect));
    if (!checked) return shown.map(changes);
    return Decoration.set(checked.value.map((fault) => underItsLine(newDoc, fault)), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export const faults = [
  messages,
  // Room for a message under the line that is being typed.
  EditorView.cursorScrollMargin.of({ x: 5, y: 48 }),
  linter(null, { tooltipFilter: () => null }),
  keymap.of([{ key: "F8", run: nextDiagnostic, shift: previousDiagnostic }]),
];

// A fault covers the word that its message quotes, if the line has that just once, and otherwise the line.
function faultOf(link, doc) {
  const line = doc.line(Math.min(Number(link.dataset.line), doc.lines));
  const message = link.parentElement.textContent.replace(link.textContent, "").replace(/^\s*:/, "").trim();
  const word = message.match(/'(\w+)'/)?.[1];
  const places = word ? [...line.text.matchAll(new RegExp(`\\b${word}\\b`, "g"))] : [];
  const place = places.length === 1 ? places[0] : line.text.match(/\S.*|$/);
  const from = line.from + place.index;
  return { from, to: from + place[0].length, message, severity: "error" };
}

function mark(view) {
  const links = [...document.querySelectorAll("#trial [data-line]")];
  view.dispatch(setDiagnostics(view.state, links.map((link) => faultOf(link, view.state.doc))));
}

function goTo(view, { from, to }) {
  view.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  view.focus();
}

export function followFaults(view, field) {
  if (field.value === field.defaultValue) mark(view);
  on("htmx:afterSettle", ({ detail }) => {
    // The lines of an older text may have moved, and the check of this one is on its way.
    if (detail.requestConfig?.formData.get("text") === field.value) mark(view);
  });
  on("click", (event) => {
    const link = event.target.closest("[data-line]");
    if (!link) return;
    event.preventDefault();
    goTo(view, faultOf(link, view.state.doc));
  });
}
