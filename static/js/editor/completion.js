// Completes keys and fixed values from the file's schema, and names from the text.
import { acceptCompletion, autocompletion, ensureSyntaxTree, keymap } from "../../vendor/codemirror/codemirror.min.js";
import { columnsOf, namesIn, tablesBehind } from "./names.js";
import { anyKeyOf, describe, narrowed, shapesAt, shapesUnder } from "./schema.js";
import { Part, pathTo } from "./tree.js";

const PARSE_MS = 300;
// The schema says that these hold names, but not whose.
const NAMING_TABLES = ["from", "then"];

const isMapping = (shape) => shape.type === "object";
const isKey = (option) => option.apply?.endsWith(": ");

// A half-typed key is no key to the parser, nor a gap a value. So it is given a copy in which the word is finished,
// with a capital, which no real key or name has.
function placeAt(schema, state, pos) {
  const line = state.doc.lineAt(pos);
  const isAlone = /^ *(- +)*\w*$/.test(line.text);
  const changes = [{ from: pos, insert: "X" }, { from: line.to, insert: isAlone ? ":" : "" }];
  const copy = state.update({ changes }).state;
  const tree = ensureSyntaxTree(copy, copy.doc.length, PARSE_MS);
  const node = tree?.resolveInner(pos + 1, -1);
  if (!node?.name.includes("Literal")) return null;
  const path = pathTo(node, copy.doc);
  const mapping = node.parent.name === "Key" ? path.pop().part : null;
  const shapes = shapesAt(schema, path);
  return {
    root: Part.root(tree, copy.doc),
    path,
    shapes,
    // A word alone on its line may be a value after all, as in a list of names.
    mapping: shapes.some(isMapping) ? mapping : null,
    word: new Part(node, copy.doc).text,
    before: state.sliceDoc(node.from, pos),
  };
}

function offered(names) {
  const kinds = new Map();
  for (const { name, kind } of names) kinds.set(name, kinds.get(name) || kind);
  return [...kinds].map(([label, detail]) => ({ label, detail }));
}

// The word that is being typed may itself be giving a name.
function otherNames(schema, { root, word }) {
  return namesIn(schema, root).filter(({ name }) => name !== word);
}

function declaredKeys(schema, { properties = {}, required = [] }) {
  return Object.entries(properties).map(([label, node]) => ({
    label,
    detail: describe(schema, node),
    boost: required.includes(label) ? 1 : 0,
  }));
}

// The verbs, and after them the keys that any verb can have.
function openingKeys(schema, verbs) {
  const shared = declaredKeys(schema, verbs[0]).filter(({ label }) => verbs.every((shape) => shape.properties[label]));
  return [...verbs.map(({ verb, description }) => ({ label: verb, detail: description, boost: 1 })), ...shared];
}

// Under the top the author makes names up. Further in, an open mapping takes a row's columns, or names with numbers.
function chosenKeys(schema, place, shape) {
  const { root, path } = place;
  if (path.length < 2 || !anyKeyOf(shape) || shapesUnder(schema, [shape], "").some(isMapping)) return [];
  if (!shape.properties) return offered(otherNames(schema, place));
  return offered(columnsOf(root, [path[1].key]).filter(({ kind }) => kind === path[1].key));
}

function keysFor(schema, place, colon) {
  const present = place.mapping.keys;
  const shapes = narrowed(place.shapes, present);
  const verbs = shapes.filter(({ verb }) => verb && !present.includes(verb));
  const keysOf = (shape) => [...declaredKeys(schema, shape), ...chosenKeys(schema, place, shape)];
  const options = verbs.length > 0 ? openingKeys(schema, verbs) : shapes.flatMap(keysOf);
  const absent = options.filter(({ label }) => !present.includes(label));
  return { options: absent.map((option) => ({ ...option, apply: option.label + colon })), isCertain: true };
}

// The schema does not tell a formula from prose. But prose has capitals or words side by side, outside any braces.
function mayBeFormula(before) {
  const code = before.replace(/^["']/, "").replace(/^.*\{/s, "").replace(/'[^']*'/g, "0");
  return !/[A-Z'}]|\w\s+\w/.test(code.replace(/\b(and|or|not|if|else|in)\s/g, "+"));
}

function columnsAfter(schema, place) {
  const [, owner, row] = place.before.match(/([a-z]\w*)(\[.*\])?\.\w*$/) ?? [];
  if (!owner) return null;
  return offered(columnsOf(place.root, row ? [owner] : tablesBehind(owner, otherNames(schema, place), place.path)));
}

function valuesFor(schema, place, explicit) {
  const { root, path, shapes, before } = place;
  const fixed = shapes.flatMap((shape) => shape.enum ?? shape.const ?? (shape.type === "boolean" ? [true, false] : []));
  if (fixed.length > 0) return { options: fixed.map((value) => ({ label: String(value) })), isCertain: true };
  const key = path.findLast((step) => step.key)?.key;
  const tables = root.get("tables").keys.map((label) => ({ label }));
  if (NAMING_TABLES.includes(key)) return { options: tables, isCertain: true };
  const takesText = shapes.some(({ type }) => type?.includes("string"));
  if (!takesText || !(explicit || mayBeFormula(before))) return { options: [] };
  const columns = columnsAfter(schema, place);
  if (columns) return { options: columns, isCertain: true };
  const hasOption = tablesBehind("option", [], path).length > 0;
  return { options: offered([...otherNames(schema, place), ...(hasOption ? [{ name: "option" }] : [])]) };
}

function complete(schema, context) {
  const { state, pos, explicit } = context;
  const word = context.matchBefore(/\w*/);
  if (!explicit && !context.matchBefore(/\b[a-z]\w*\.?|\]\.|[:,] |\{/)) return null;
  const place = placeAt(schema, state, pos);
  if (!place) return null;
  const colon = /^\w*:/.test(state.sliceDoc(pos, state.doc.lineAt(pos).to)) ? "" : ": ";
  const { options, isCertain } = place.mapping ? keysFor(schema, place, colon) : valuesFor(schema, place, explicit);
  // Only a list that holds all that can stand here is worth showing before a letter is typed.
  if (!explicit && !word.text && !isCertain) return null;
  // With nothing left to complete, Enter must begin a new line.
  const isWhole = (typed) => !place.mapping && options.some(({ label }) => label === typed);
  if (!explicit && isWhole(word.text)) return null;
  const from = place.shapes.some((shape) => shape.const) ? pos - place.before.length : word.from;
  return { from, options, validFor: (typed) => /^\w+$/.test(typed) && !isWhole(typed) };
}

export function completion(schemaUrl) {
  let schema;
  // If it cannot be had now, the next word asks again.
  async function load() {
    schema ??= await fetch(schemaUrl).then((answer) => (answer.ok ? answer.json() : null)).catch(() => null);
    return schema;
  }
  load();
  const source = async (context) => ((await load()) ? complete(schema, context) : null);
  return [
    autocompletion({ override: [source], icons: false, filterStrict: true, activateOnCompletion: isKey }),
    keymap.of([{ key: "Tab", run: acceptCompletion }]),
  ];
}
