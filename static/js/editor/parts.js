// The menu of the file's parts, which shows where the cursor is and takes it to another.
import { EditorView, ViewPlugin, ensureSyntaxTree } from "../../vendor/codemirror/codemirror.min.js";
import { Part } from "./tree.js";

const PAUSE_MS = 250;
// A long file is parsed in slices, so that typing goes on between them.
const SLICE_MS = 30;

function thingsIn(part) {
  const named = part.entries.map(({ key, from }) => ({ name: key, from }));
  const titleOf = (item) => item.get("title").text || item.get("label").text;
  const titled = part.items.map((item) => ({ name: titleOf(item), from: item.node?.from }));
  return [...named, ...titled].filter(({ name }) => name);
}

function placesIn(root) {
  const parts = root.entries.filter(({ key, value }) => key && !value.text);
  const places = parts.flatMap(({ key, value, from }) => [
    { name: key, from },
    ...thingsIn(value).map((thing) => ({ ...thing, name: `${key} › ${thing.name}` })),
  ]);
  return [{ name: "The top", from: 0 }, ...places];
}

class Menu {
  places = [];
  isKeyDown = false;

  constructor(view, select) {
    this.view = view;
    this.select = select;
    select.addEventListener("change", () => this.jump());
    select.addEventListener("keydown", () => {
      this.isKeyDown = true;
      setTimeout(() => (this.isKeyDown = false));
    });
    this.readIn(0);
  }

  update({ docChanged, selectionSet, changes }) {
    if (docChanged) {
      for (const place of this.places.slice(1)) place.from = changes.mapPos(place.from, 1);
      this.readIn(PAUSE_MS);
    }
    if (selectionSet) this.showCursor();
  }

  readIn(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.read(), delay);
  }

  read() {
    const { state } = this.view;
    const tree = ensureSyntaxTree(state, state.doc.length, SLICE_MS);
    if (!tree) return this.readIn(0);
    const old = this.places;
    this.places = placesIn(Part.root(tree, state.doc));
    // New options would close a menu that is open.
    const isSame = old.length === this.places.length && old.every(({ name }, index) => name === this.places[index].name);
    if (!isSame) this.select.replaceChildren(...this.places.map(({ name }) => new Option(name)));
    this.showCursor();
  }

  showCursor() {
    const { head } = this.view.state.selection.main;
    this.select.selectedIndex = this.places.findLastIndex(({ from }) => from <= head);
  }

  jump() {
    const { from } = this.places[this.select.selectedIndex];
    this.view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "start" }) });
    // Arrow keys change a closed menu at every press, and must be able to go on.
    if (!this.isKeyDown) this.view.focus();
  }
}

export function partsMenu(select) {
  return ViewPlugin.define((view) => new Menu(view, select));
}
