// Finds the names that the text gives to things, and the columns that go with them.
import { anyKeyOf, narrowed, shapesUnder } from "./schema.js";

// Every row has these, beside its table's columns.
const OF_ANY_ROW = ["key", "label"];

// Each verb within a part, with its shape.
function* verbsIn(schema, part, allowed) {
  const shapes = narrowed(allowed, part.keys).filter((shape) => shape.type === "object" || shape.type === "array");
  if (shapes.length === 0) return;
  if (shapes.length === 1 && shapes[0].verb) yield { part, shape: shapes[0] };
  for (const { key, value } of part.entries) yield* verbsIn(schema, value, shapesUnder(schema, shapes, key));
  for (const item of part.items) yield* verbsIn(schema, item, shapesUnder(schema, shapes));
}

// A verb gives the values that must be names, as in `pick: class`, and any plain name that it rolls or sets.
function givenBy({ part, shape }) {
  return part.entries.flatMap(({ key, value }) => {
    const property = shape.properties[key];
    if (!property || key === "from") return [];
    const names = property.pattern || key === "set" ? value.texts : key === "roll" ? value.keys : [];
    return names.filter((name) => /^\w+$/.test(name)).map((name) => ({ name, kind: key, part }));
  });
}

// Each name, with the key that it stands under as its `kind`, and the part that says more of it.
export function namesIn(schema, root) {
  const declared = [];
  const given = [];
  for (const { key, value } of root.entries) {
    const shapes = shapesUnder(schema, [schema], key);
    if (shapes.some(anyKeyOf)) {
      declared.push(...value.entries.map((entry) => ({ name: entry.key, kind: key, part: entry.value })));
    } else if (value.keys.includes("from")) {
      // As `gear` does, it holds rows.
      declared.push({ name: key, kind: "", part: value });
    }
    // Tables are most of a long file, and have no verbs.
    if (key !== "tables") given.push(...[...verbsIn(schema, value, shapes)].flatMap(givenBy));
  }
  return [...declared, ...given].filter(({ name }) => name);
}

// The tables from which a name takes its rows. `option` takes them from the nearest `from` or `each` on the path.
export function tablesBehind(name, names, path) {
  if (name !== "option") return names.filter((each) => each.name === name).flatMap(({ part }) => part.get("from").texts);
  const sources = path.flatMap(({ part }) => [part.get("from").texts, part.get("each").texts]);
  const nearest = sources.findLast((texts) => texts.length > 0) ?? [];
  return nearest.flatMap((source) => [source, ...tablesBehind(source, names, [])]);
}

// With no table to go by, any table's column may be meant.
export function columnsOf(root, wanted) {
  const all = root.get("tables").entries;
  const known = all.filter(({ key }) => wanted.includes(key));
  const tables = known.length > 0 ? known : all;
  const columns = tables.flatMap(({ key, value }) => value.get("columns").keys.map((name) => ({ name, kind: key })));
  return [...columns, ...OF_ANY_ROW.map((name) => ({ name, kind: "" }))];
}
