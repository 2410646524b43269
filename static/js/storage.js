// What a tab remembers from one page to the next, for one user. It goes when the tab is closed.
// A browser may refuse storage or run out of it. Pages then work as they do without scripts.
import { arrival } from "./page.js";

const PREFIX = "kinroll:";

// Empty when nobody is logged in.
export const user = document.body.dataset.user;

export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // An older value must not pass for this one.
    forget(key);
  }
}

export function forget(key) {
  try {
    sessionStorage.removeItem(PREFIX + key);
  } catch {
    // Then nothing was stored.
  }
}

export function rememberedKeys() {
  try {
    const ours = Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function forgetAll() {
  rememberedKeys().forEach(forget);
}

// False on a page with no user, and on an earlier user's page that Back has brought up.
export function isCurrentUser() {
  return user === recall("user");
}

// A page with no user forgets nothing, since someone whose login has lapsed will want their text back.
// Nor does one from the HTTP cache, which may be an earlier user's.
if (user && !isCurrentUser() && arrival.type !== "back_forward") {
  forgetAll();
  remember("user", user);
}
