// Conveniences only: every page also works as plain forms and links. Each module sets itself up as it is imported.
import "./buttons.js";
import "./csrf.js";
import "./focus.js";
import "./leaving.js";
import "./polls.js";
import "./previews.js";
import "./returning.js";
import "./times.js";
import "./trouble.js";
import "./drafts/drafts.js";

// A morph must not undo what the reader is typing, or close what they opened.
Idiomorph.defaults.ignoreActiveValue = true;
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, node) => !(name === "open" && node.tagName === "DETAILS");
