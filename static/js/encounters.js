// Dragging a combatant to another place in the order, and adding a foe to the list with a tap.
import { announce, on } from "./page.js";

let dragged = null;

function combatantAt(event) {
  return event.target.closest?.("[data-moves-by]");
}

on("dragstart", (event) => {
  dragged = combatantAt(event);
  if (dragged) event.dataTransfer.setData("text/plain", "");
});

on("dragover", (event) => {
  if (dragged && combatantAt(event)) event.preventDefault();
});

on("dragend", () => {
  dragged = null;
});

// It is sent as the buttons Earlier and Later are.
on("drop", (event) => {
  const target = combatantAt(event);
  if (!dragged || !target || target === dragged) return;
  event.preventDefault();
  const button = document.createElement("button");
  button.textContent = "Move";
  button.name = "position";
  button.value = [...target.parentElement.children].indexOf(target);
  button.setAttribute("formaction", dragged.dataset.movesBy);
  const form = document.querySelector("#taps");
  form.append(button);
  form.requestSubmit(button);
  button.remove();
});

function withOneMore(lines, name) {
  const place = lines.findIndex((line) => line.replace(/ × \d+$/, "") === name);
  if (place < 0) return [...lines, name];
  const count = Number(lines[place].slice(name.length).replace(" × ", "") || 1);
  return lines.with(place, `${name} × ${count + 1}`);
}

on("click", ({ target }) => {
  const name = target.closest("[data-add-foe]")?.dataset.addFoe;
  if (!name) return;
  const field = document.querySelector("textarea[name=foes]");
  const lines = field.value.split("\n").filter((line) => line.trim());
  field.value = withOneMore(lines, name).join("\n");
  field.dispatchEvent(new Event("input", { bubbles: true }));
  announce(field.value);
});
