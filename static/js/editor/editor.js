// Puts CodeMirror in place of the game's text box, which stays the form's field. Only the editor's page loads this.
import {
  EditorView,
  bracketMatching,
  closeBrackets,
  closeBracketsKeymap,
  defaultKeymap,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  history,
  historyKeymap,
  indentOnInput,
  isolateHistory,
  keymap,
  lineNumbers,
  openSearchPanel,
  search,
  searchKeymap,
  yaml,
} from "../../vendor/codemirror/codemirror.min.js";
import { colours } from "./colours.js";
import { completion } from "./completion.js";
import { faults, followFaults } from "./faults.js";
import { partsMenu } from "./parts.js";
import { followRenaming } from "./renaming.js";
import { wrapping } from "./wrapping.js";

const field = document.querySelector("#game-text");
const host = document.querySelector("#game-code");
const [label] = field.labels;

function copyToField({ docChanged, state }) {
  if (!docChanged) return;
  field.value = state.doc.toString();
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// Left to type over a selection itself, Chrome carries its colours over in a style attribute, which the CSP reports.
function typeOverSelection({ inputType, data }, view) {
  const { state } = view;
  const { from, to } = state.selection.main;
  if (inputType !== "insertText" || !data || from === to) return false;
  const typing = () => state.update(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  const isHandled = state.facet(EditorView.inputHandler).some((handler) => handler(view, from, to, data, typing));
  if (!isHandled) view.dispatch(typing());
  return true;
}

const view = new EditorView({
  parent: host.shadowRoot.querySelector("#editor"),
  doc: field.value,
  extensions: [
    yaml(),
    colours,
    wrapping,
    faults,
    completion(host.dataset.schema),
    partsMenu(document.querySelector("#game-parts")),
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    bracketMatching(),
    closeBrackets(),
    indentOnInput(),
    history(),
    search({ top: true }),
    // Tab is left to move the focus.
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap]),
    // Without a tabindex, checkers take the text for a scrolling region that no keyboard can reach.
    EditorView.contentAttributes.of({ "aria-label": label.textContent, tabindex: "0" }),
    EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
    EditorView.updateListener.of(copyToField),
  ],
});

// The name that the cursor is in or touches, or "".
function nameAtCursor() {
  const word = view.state.wordAt(view.state.selection.main.head);
  const text = word ? view.state.sliceDoc(word.from, word.to) : "";
  return /^[a-z]\w*$/.test(text) ? text : "";
}

// One undo takes it back. It is checked and kept as typing is, and the cursor keeps its line and column.
function replaceText(text) {
  const { doc, selection } = view.state;
  const insert = view.state.toText(text);
  const oldLine = doc.lineAt(selection.main.head);
  const line = insert.line(Math.min(oldLine.number, insert.lines));
  view.dispatch({
    changes: { from: 0, to: doc.length, insert },
    selection: { anchor: Math.min(line.from + selection.main.head - oldLine.from, line.to) },
    annotations: isolateHistory.of("full"),
    scrollIntoView: true,
  });
}

// On a slow connection, typing may have begun in the text box.
const wasTyping = document.activeElement === field;
field.hidden = true;
host.hidden = document.querySelector("#game-tools").hidden = false;
if (wasTyping) {
  view.dispatch({ selection: { anchor: field.selectionStart, head: field.selectionEnd }, scrollIntoView: true });
  view.focus();
}

label.addEventListener("click", () => view.focus());
document.querySelector("#game-find").addEventListener("click", () => openSearchPanel(view));
followFaults(view, field);
followRenaming({ nameAtCursor, replaceText });
