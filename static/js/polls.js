// A page that polls holds still while nobody is looking, or while its reader has something open in it.
import { isPoll, on } from "./page.js";

on("htmx:beforeRequest", (event) => {
  if (!isPoll(event.detail)) return;
  const inUse = event.detail.target.querySelector("details[open] form, :popover-open");
  if (document.hidden || inUse) event.preventDefault();
});
