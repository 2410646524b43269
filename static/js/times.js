// Puts the moments that the `day`, `moment` and `ago` filters wrote in UTC into the reader's own time zone.
import { on } from "./page.js";

const LOCALE = "en-GB";
const DAY = new Intl.DateTimeFormat(LOCALE, { dateStyle: "long" });
const DAY_AND_TIME = new Intl.DateTimeFormat(LOCALE, { dateStyle: "long", timeStyle: "short" });
const MOMENT = new Intl.DateTimeFormat(LOCALE, {
  weekday: "long", day: "numeric", month: "long", hour: "2-digit", minute: "2-digit", timeZoneName: "short",
});

function localiseTimes() {
  for (const time of document.querySelectorAll("time[data-shows]")) {
    const moment = new Date(time.dateTime);
    time.title = DAY_AND_TIME.format(moment);
    if (time.dataset.shows === "day") time.textContent = DAY.format(moment);
    if (time.dataset.shows === "moment") time.textContent = MOMENT.format(moment);
  }
}

// A GM who first gives game night a time most likely means their own zone.
on("input", ({ target }) => {
  const zones = target.name === "q.game_time" && !target.defaultValue && target.form.elements["q.time_zone"];
  const own = MOMENT.resolvedOptions().timeZone;
  if (zones?.value === "UTC" && [...zones.options].some((option) => option.value === own)) zones.value = own;
});

on("htmx:afterSettle", localiseTimes);
localiseTimes();
