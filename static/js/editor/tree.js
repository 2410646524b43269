// Reads YAML's syntax tree as mappings, lists and texts, in block or flow style alike. A missing node reads as empty.

const NOT_VALUES = ["Key", ":", "Comment", "DirectiveEnd", "⚠"];

// What a pair, an item or the document holds.
function contentOf(node) {
  let child = node?.firstChild;
  while (child && NOT_VALUES.includes(child.name)) child = child.nextSibling;
  return child;
}

export class Part {
  constructor(node, doc) {
    this.node = node;
    this.doc = doc;
  }

  static root(tree, doc) {
    return new Part(contentOf(tree.topNode.getChild("Document")), doc);
  }

  // A text, without its quotation marks.
  get text() {
    if (!this.node?.name.endsWith("Literal")) return "";
    return this.doc.sliceString(this.node.from, this.node.to).replace(/^(["'])(.*)\1$/s, "$2");
  }

  get entries() {
    return (this.node?.getChildren("Pair") ?? []).map((pair) => ({
      key: new Part(pair.getChild("Key")?.firstChild, this.doc).text,
      value: new Part(contentOf(pair), this.doc),
      from: pair.from,
    }));
  }

  get keys() {
    return this.entries.map(({ key }) => key);
  }

  get items() {
    return (this.node?.getChildren("Item") ?? []).map((item) => new Part(contentOf(item), this.doc));
  }

  // The texts of a list, for which one alone may stand.
  get texts() {
    return [this, ...this.items].map(({ text }) => text).filter(Boolean);
  }

  get(wanted) {
    return this.entries.find(({ key }) => key === wanted)?.value ?? new Part(null, this.doc);
  }
}

// The way from the top down to a node: each mapping with the key that is followed, and each list with none.
export function pathTo(node, doc) {
  const path = [];
  for (let at = node; at.parent; at = at.parent) {
    const part = new Part(at.parent, doc);
    if (at.name === "Item") path.unshift({ part });
    if (at.name === "Pair") path.unshift({ part, key: new Part(at.getChild("Key")?.firstChild, doc).text });
  }
  return path;
}
