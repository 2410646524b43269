// Gives each kind of token a class, which editor.css colours.
import { syntaxHighlighting, tagHighlighter, tags } from "../../vendor/codemirror/codemirror.min.js";

export const colours = syntaxHighlighting(
  tagHighlighter([
    { tag: tags.propertyName, class: "key" },
    { tag: tags.string, class: "quoted" },
    { tag: [tags.number, tags.bool, tags.null], class: "constant" },
    { tag: tags.comment, class: "comment" },
    { tag: [tags.punctuation, tags.meta], class: "punctuation" },
  ]),
);
