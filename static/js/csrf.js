// Logging in again in another tab replaces the CSRF token that this page was given, so each post takes the cookie's.
import { on, onPlainPost } from "./page.js";

export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
}

on("htmx:configRequest", ({ detail }) => {
  const token = csrfToken();
  if (token && detail.verb === "post") detail.parameters.csrfmiddlewaretoken = token;
});

onPlainPost((form) => {
  const token = csrfToken();
  const field = form.querySelector("[name=csrfmiddlewaretoken]");
  if (token && field) field.value = token;
});
