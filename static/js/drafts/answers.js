// A form's fields as answers, which are what a draft keeps or drops whole: all of a question, or one other field.

const FIELDS = ":is(input, select, textarea)[name]:not([type=password], [type=file], [readonly], [name^='seen.'])";
// A formset numbers its rows by place, which changes when someone adds a row.
const ROW_NUMBER = /^form-\d+-/;

function nameOf(field) {
  return field.name.replace(ROW_NUMBER, "");
}

function isTickable(field) {
  return field.type === "checkbox" || field.type === "radio";
}

function entered(field) {
  if (field.options) return Array.from(field.selectedOptions, (option) => option.value);
  if (isTickable(field)) return field.checked ? [field.value] : [];
  return [field.value];
}

function servedOptions(field) {
  const options = [...field.options];
  const marked = options.filter((option) => option.defaultSelected);
  return marked.length > 0 || field.multiple ? marked : options.slice(0, 1);
}

function served(field) {
  if (field.options) return servedOptions(field).map((option) => option.value);
  if (isTickable(field)) return field.defaultChecked ? [field.value] : [];
  return [field.defaultValue];
}

function valuesByName(fields, read) {
  const values = {};
  for (const field of fields) {
    values[nameOf(field)] ??= [];
    values[nameOf(field)].push(...read(field));
  }
  return values;
}

function select(field, values) {
  const options = [...field.options].filter((option) => !option.disabled);
  for (const option of options) {
    if (values.includes(option.value)) option.selected = true;
    else if (field.multiple) option.selected = false;
  }
}

// Fields that share a name take its values in turn.
function fill(fields, values) {
  for (const [place, field] of fields.entries()) {
    if (field.disabled || field.type === "hidden") continue;
    if (isTickable(field)) field.checked = values.includes(field.value);
    else if (field.multiple) select(field, values);
    else if (field.options) select(field, [values[place] ?? ""]);
    else field.value = values[place] ?? "";
  }
}

// A list has spare boxes at its end, whose number says nothing about the answer.
function withoutSpares(values) {
  const last = values.findLastIndex((value) => value !== "");
  return values.slice(0, last + 1);
}

export function sameValues(first, second) {
  const names = Object.keys({ ...first, ...second });
  const textOf = (values = []) => JSON.stringify(withoutSpares(values));
  return names.every((name) => textOf(first[name]) === textOf(second[name]));
}

class Answer {
  // A question and a field of a journal's page have a `seenField`, which names the stored answer that was shown.
  constructor(id, fields, seenField = null) {
    this.id = id;
    this.fields = fields;
    this.seenField = seenField;
  }

  get values() {
    return valuesByName(this.fields, entered);
  }

  get servedValues() {
    return valuesByName(this.fields, served);
  }

  fillWith(drafted) {
    for (const [name, values] of Object.entries(drafted)) {
      const fields = this.fields.filter((field) => nameOf(field) === name);
      fill(fields, values);
    }
  }
}

function seenFieldOf(field) {
  if (field.closest(".field") && field.name.startsWith("q.")) return field.form.elements[field.name.replace("q.", "seen.")];
  return field.closest(".question")?.querySelector("[name^='seen.']");
}

function idOf(field) {
  const row = field.closest("[data-row]");
  if (row) return `${row.dataset.row} ${nameOf(field)}`;
  return seenFieldOf(field)?.name ?? field.name;
}

// The answer that a field is part of, or null if it is of a kind that no draft may hold.
export function answerOf(field) {
  if (!field.matches(FIELDS)) return null;
  const seenField = seenFieldOf(field);
  if (seenField) {
    const fields = field.closest(".question, .field").querySelectorAll(FIELDS);
    return new Answer(idOf(field), [...fields], seenField);
  }
  const namesakes = field.form.querySelectorAll(`[name="${CSS.escape(field.name)}"]`);
  return new Answer(idOf(field), [...namesakes]);
}

// Those of the answers with these ids that the form now shows, by id.
export function answersShown(form, ids) {
  const missing = new Set(ids);
  const shown = new Map();
  for (const field of form.querySelectorAll(FIELDS)) {
    const id = idOf(field);
    if (missing.delete(id)) shown.set(id, answerOf(field));
  }
  return shown;
}
