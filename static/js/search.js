// Searching a question's long list. It hides entries, and leaves what was answered alone.
import { on } from "./page.js";

function fold(text) {
  return text.normalize("NFD").replace(/\p{Mark}/gu, "").replaceAll("’", "'").toLowerCase();
}

export function matches(text, typed) {
  const folded = fold(text);
  return fold(typed).split(/\s+/).every((word) => folded.includes(word));
}

function wordsOf(entry) {
  const heading = entry.closest(".group")?.querySelector("summary > span").firstChild.textContent ?? "";
  return `${heading} ${entry.textContent}`;
}

function showGroup(group, searching) {
  const hasMatch = group.querySelector("[data-entry]:not([hidden])") !== null;
  group.hidden = !hasMatch;
  if (searching) group.open = true;
}

function search(box) {
  const question = box.closest(".question");
  const entries = [...question.querySelectorAll("[data-entry]")];
  for (const entry of entries) entry.hidden = !matches(wordsOf(entry), box.value);
  for (const group of question.querySelectorAll(".group")) showGroup(group, box.value.trim() !== "");
  const noneFound = entries.every((entry) => entry.hidden);
  box.nextElementSibling.textContent = noneFound ? "Nothing on this list matches." : "";
}

function foldGroups(box) {
  for (const group of box.closest(".question").querySelectorAll(".group")) group.open = false;
}

on("input", ({ target }) => {
  if (!target.matches("[data-search]")) return;
  if (!target.value) foldGroups(target);
  search(target);
});

// A preview draws the whole list again.
on("htmx:afterSettle", ({ target }) => {
  for (const box of target.querySelectorAll("[data-search]")) search(box);
});
