// Says what the file's JSON Schema allows at a place. A shape is one schema with no reference or choice left in it.

// A verb is the required key that its shape is named for, or else the first.
function verbOf({ title = "", required = [] }) {
  return required.find((key) => key.replaceAll("_", "") === title.toLowerCase()) ?? required[0];
}

// The shapes that a node of the schema stands for. Mappings that are `oneOf` several are verbs.
function shapesOf(schema, node) {
  if (typeof node !== "object") return [];
  if (node.$ref) return shapesOf(schema, schema.$defs[node.$ref.split("/").at(-1)]);
  const choices = node.oneOf ?? node.anyOf;
  if (!choices) return [node];
  const shapes = choices.flatMap((choice) => shapesOf(schema, choice));
  return node.oneOf ? shapes.map((shape) => ({ ...shape, verb: verbOf(shape) })) : shapes;
}

// What a mapping holds under keys of the author's choosing, if it has such.
export function anyKeyOf(shape) {
  return Object.values(shape.patternProperties ?? {})[0] ?? (shape.additionalProperties || undefined);
}

// As on the server, the first key that is a verb decides which verb an item is.
export function narrowed(shapes, keys) {
  const verb = shapes.some((shape) => shape.verb) && keys.find((key) => shapes.some((shape) => shape.verb === key));
  return verb ? shapes.filter((shape) => shape.verb === verb) : shapes;
}

// The shapes under a mapping's key or, with no key, of a list's items.
export function shapesUnder(schema, shapes, key) {
  const under = (shape) => (key === undefined ? shape.items : (shape.properties?.[key] ?? anyKeyOf(shape)));
  // Verbs share keys, so a `do` within a `do` would otherwise multiply them.
  return [...new Set(shapes.map(under))].flatMap((node) => shapesOf(schema, node));
}

export function shapesAt(schema, path) {
  return path.reduce((shapes, { part, key }) => shapesUnder(schema, narrowed(shapes, part.keys), key), [schema]);
}

export function describe(schema, node) {
  return node.description ?? shapesOf(schema, node)[0]?.description;
}
