// Buttons that do something in the page, each marked by a data attribute.
import { announce, on } from "./page.js";

function step(button) {
  const input = button.parentElement.querySelector("input");
  input.stepUp(Number(button.dataset.step));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function raise(block) {
  const input = document.getElementById(block.dataset.raise);
  input.nextElementSibling.click();
}

async function copy(button) {
  const source = document.querySelector(button.dataset.copy);
  source.select();
  // The clipboard API needs https, which a home network lacks.
  if (navigator.clipboard) await navigator.clipboard.writeText(source.value);
  else document.execCommand("copy");
  button.textContent = "Copied";
  announce("Copied");
}

const ACTIONS = {
  "[data-step]": step,
  "[data-raise]": raise,
  "[data-copy]": copy,
  "[data-back]": () => history.back(),
  "[data-print]": () => print(),
  "[data-reload]": () => location.reload(),
};

on("click", ({ target }) => {
  for (const [selector, action] of Object.entries(ACTIONS)) {
    const button = target.closest(selector);
    if (button) action(button);
  }
});

function askFirst(event) {
  const question = event.submitter?.dataset.confirm;
  if (!question || confirm(question)) return;
  event.preventDefault();
  // htmx listens on the form, and would send it even so.
  event.stopPropagation();
}

on("submit", askFirst, { capture: true });
