// Opened from an iPhone's home screen, a page has no browser around it: no Back, no Reload, and no way out of a file.
import { announce, on } from "./page.js";

// The file of a link or button whose fetch took so long that sharing it needs another tap.
const fetched = new WeakMap();

async function fetchFile(control) {
  const response = control.form
    ? await fetch(control.form.action, { method: "POST", body: new FormData(control.form, control) })
    : await fetch(control.href);
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const [, name] = disposition.match(/filename\*=utf-8''(.+)/) ?? [];
  const [, plainName] = disposition.match(/filename="(.+)"/) ?? [];
  if (!response.ok || !(name || plainName)) return null;
  const content = await response.blob();
  return new File([content], name ? decodeURIComponent(name) : plainName, { type: content.type });
}

async function share(control) {
  const file = fetched.get(control) ?? (await fetchFile(control).catch(() => null));
  fetched.delete(control);
  if (!file) {
    // What comes in its place is a page, which says why.
    if (control.form) control.form.requestSubmit(control);
    else location.assign(control.href);
    return;
  }
  try {
    await navigator.share({ files: [file] });
    control.classList.remove("ready");
  } catch (error) {
    if (error.name !== "NotAllowedError") return;
    fetched.set(control, file);
    control.classList.add("ready");
    announce("The file is ready. Tap again to save it.");
  }
}

function handOver(event) {
  const control = event.target.closest("[data-file]");
  if (!control) return;
  // Sharing needs https, which a home network lacks. A new window can at least be closed.
  if (!navigator.share) {
    control.setAttribute(control.form ? "formtarget" : "target", "_blank");
    return;
  }
  event.preventDefault();
  share(control);
}

if (navigator.standalone) {
  for (const button of document.querySelectorAll(".home-screen-only")) button.hidden = false;
  on("click", handOver);
}
