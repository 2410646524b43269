// When a page or a builder step arrives, the focus goes to what is new.
import { announce, on } from "./page.js";

function centreCurrentStep() {
  const step = document.querySelector(".steps [aria-current]");
  if (!step) return;
  const strip = step.closest("ol");
  strip.scrollLeft = step.offsetLeft - (strip.clientWidth - step.offsetWidth) / 2;
}

function focusableAround(selector) {
  return document.querySelector(selector)?.closest("[tabindex]");
}

function introduce(builder) {
  document.title = builder.dataset.title;
  centreCurrentStep();
  announce(builder.dataset.announce);
  const news = focusableAround("#builder .fault") ?? focusableAround("#builder :is(.just-rolled, .just-chosen)");
  if (news) {
    news.focus();
  } else {
    scrollTo(0, 0);
    builder.querySelector("h1").focus({ preventScroll: true });
  }
}

on("htmx:afterSettle", ({ target }) => {
  if (target.id === "builder") introduce(target);
});

centreCurrentStep();
focusableAround(".fault")?.focus();
