// Conveniences only: every page also works as plain forms and links. Each module sets itself up as it is imported.
import "./buttons.js";
import "./csrf.js";
import "./drawer.js";
import "./encounters.js";
import "./focus.js";
import "./game-editor.js";
import "./handouts.js";
import "./home-screen.js";
import "./leaving.js";
import "./links.js";
import "./polls.js";
import "./previews.js";
import "./reading.js";
import "./returning.js";
import "./search.js";
import "./taps.js";
import "./times.js";
import "./tree.js";
import "./trouble.js";
import "./drafts/drafts.js";

// A morph must not undo what the reader is typing, or close what they opened.
document.addEventListener("htmx:beforeSwap", () => {
  // Only a field is spared. A button that has the focus must still be given its new value.
  Idiomorph.defaults.ignoreActiveValue = document.activeElement.matches("input, textarea, select");
});
Idiomorph.defaults.callbacks.beforeNodeMorphed = (node) => !node.hasAttribute?.("data-keep");
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, node) => !(name === "open" && node.tagName === "DETAILS");
