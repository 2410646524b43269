// Back and Forward show a page as it was left, from the back/forward cache or the HTTP cache, whatever has been
// saved since and whoever is now logged in. Such a page is fetched again, and its drafts put back what was unsent.
import { leaveWithoutAsking } from "./leaving.js";
import { arrival } from "./page.js";
import { newToken, tokenField, wasAccepted } from "./sending.js";
import { isCurrentUser } from "./storage.js";

// A token whose form got no answer is kept, so that sending it again cannot act twice.
function renewUsedTokens() {
  for (const form of document.forms) {
    const field = tokenField(form);
    if (field && wasAccepted(field.value)) field.value = newToken();
  }
}

// No draft can hold a file.
function holdsChosenFile() {
  const fields = [...document.querySelectorAll("input[type=file]")];
  return fields.some((field) => field.files.length > 0);
}

function fetchAgain() {
  leaveWithoutAsking();
  location.reload();
}

addEventListener("pageshow", ({ persisted }) => {
  if (!persisted && arrival.type !== "back_forward") return;
  // The old page can be used until the new one arrives.
  renewUsedTokens();
  const keepsFile = persisted && isCurrentUser() && holdsChosenFile();
  if (!keepsFile) fetchAgain();
});

// Between the builder's steps htmx does the reloading. It captures, to come before htmx's own listener.
addEventListener(
  "popstate",
  ({ state }) => {
    if (state?.htmx) leaveWithoutAsking();
  },
  { capture: true },
);
