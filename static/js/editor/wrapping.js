// Wraps long lines, and indents what wraps, since in YAML the left edge shows what belongs to what.
import { Decoration, EditorView, ViewPlugin } from "../../vendor/codemirror/codemirror.min.js";

// In characters. Any deeper would leave a phone no room for the text.
const DEEPEST = 14;

function hanging(line) {
  const [lead] = line.text.match(/^ *(- +)*/);
  return Decoration.line({ attributes: { style: `--hang: ${Math.min(lead.length + 2, DEEPEST)}ch` } }).range(line.from);
}

function hangLinesInSight({ viewportLineBlocks, state }) {
  return Decoration.set(viewportLineBlocks.map((block) => hanging(state.doc.lineAt(block.from))));
}

const indents = ViewPlugin.define(
  (view) => ({
    decorations: hangLinesInSight(view),
    update({ docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.decorations = hangLinesInSight(view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

export const wrapping = [EditorView.lineWrapping, indents];
