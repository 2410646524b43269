// Offers the name at the cursor for renaming, and puts the server's renamed text in the editor.

export function followRenaming({ nameAtCursor, replaceText }) {
  const panel = document.querySelector("#renaming");
  const [oldName, newName] = panel.querySelectorAll("input");
  panel.addEventListener("toggle", () => {
    if (panel.open) oldName.value = nameAtCursor() || oldName.value;
  });
  // Enter would press the form's first button, which saves.
  panel.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("input")) return;
    event.preventDefault();
    panel.querySelector("button").click();
  });
  panel.addEventListener("htmx:afterSwap", () => {
    const done = panel.querySelector("[data-text]");
    if (!done) return;
    replaceText(done.dataset.text);
    oldName.value = newName.value = "";
  });
}
