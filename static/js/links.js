// Typing [[ in a text that is marked `data-links` offers the journal's pages.
import { announce, on } from "./page.js";

const PAUSE_MS = 120;
const BEGUN = /\[\[([^[\]|\n]{0,200})$/;

const list = Object.assign(document.createElement("ul"), { id: "suggestions", className: "list", role: "listbox", ariaLabel: "Pages" });
let field = null;
let timer = null;
let request = null;

function begunIn(text) {
  return text.value.slice(0, text.selectionStart).match(BEGUN);
}

function close() {
  clearTimeout(timer);
  request?.abort();
  list.remove();
  field?.removeAttribute("aria-activedescendant");
  field?.removeAttribute("aria-controls");
}

function select(option) {
  for (const other of list.children) other.ariaSelected = other === option;
  if (option) field.setAttribute("aria-activedescendant", option.id);
  else field.removeAttribute("aria-activedescendant");
}

// The height at which the caret's line ends, measured on an unseen copy of the text.
function belowTheCaret() {
  const copy = field.cloneNode();
  copy.removeAttribute("id");
  copy.removeAttribute("name");
  copy.value = field.value.slice(0, field.selectionStart);
  Object.assign(copy.style, { position: "absolute", visibility: "hidden", height: "0", minHeight: "0", width: `${field.offsetWidth}px`, fieldSizing: "fixed" });
  field.after(copy);
  const height = copy.scrollHeight;
  copy.remove();
  return field.offsetTop + Math.min(height - field.scrollTop, field.offsetHeight);
}

async function offer(typed) {
  request = new AbortController();
  const query = new URLSearchParams({ q: typed, links: field.dataset.links });
  const response = await fetch(`${document.body.dataset.suggestions}?${query}`, { signal: request.signal, redirect: "error" });
  if (!response.ok) return close();
  list.innerHTML = await response.text();
  if (!list.children.length) return close();
  field.after(list);
  list.style.top = `${belowTheCaret()}px`;
  field.setAttribute("aria-controls", list.id);
  select(list.firstElementChild);
  list.scrollIntoView({ block: "nearest" });
  announce(`${list.children.length} suggestions. Use the arrow keys and Enter.`);
}

function pick({ dataset: { title, kind, page } }) {
  const begun = begunIn(field);
  close();
  if (!begun) return;
  const isClosed = field.value.startsWith("]]", field.selectionStart);
  field.setRangeText(`[[${title}]]`, begun.index, field.selectionStart + (isClosed ? 2 : 0), "end");
  // A new page is made when the text is saved, so that it is as secret as the text is.
  const [name, value] = kind ? ["new", `${kind}:${title}`] : ["picked", page];
  if (field.dataset.links === "any") field.form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  field.focus();
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

on("input", ({ target }) => {
  if (!target.matches("[data-links]") || !document.body.dataset.suggestions) return;
  clearTimeout(timer);
  request?.abort();
  field = target;
  const begun = begunIn(field);
  if (begun) timer = setTimeout(() => offer(begun[1]).catch(() => {}), PAUSE_MS);
  else close();
});

on("keydown", (event) => {
  if (event.target !== field || !list.isConnected || event.isComposing) return;
  const current = list.querySelector("[aria-selected=true]");
  if (event.key === "ArrowDown") select(current.nextElementSibling ?? list.firstElementChild);
  else if (event.key === "ArrowUp") select(current.previousElementSibling ?? list.lastElementChild);
  else if (event.key === "Enter" || event.key === "Tab") pick(current);
  else if (event.key === "Escape") close();
  else return;
  event.preventDefault();
});

// The text keeps the focus, and a phone its keyboard.
on("mousedown", (event) => {
  if (event.target.closest("#suggestions, [data-begins-link]")) event.preventDefault();
});
on("focusout", ({ target }) => target === field && close());

on("click", ({ target }) => {
  const option = target.closest("#suggestions [role=option]");
  if (option) pick(option);
  // Brackets are two keyboards away on a phone.
  const text = target.closest("[data-begins-link]")?.parentElement.querySelector("textarea");
  if (!text) return;
  text.focus();
  text.setRangeText("[[", text.selectionStart, text.selectionStart, "end");
  text.dispatchEvent(new Event("input", { bubbles: true }));
});
