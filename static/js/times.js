// Puts the moments that the `day` and `ago` filters wrote in UTC into the reader's own time zone.
import { on } from "./page.js";

const LOCALE = "en-GB";
const DAY = new Intl.DateTimeFormat(LOCALE, { dateStyle: "long" });
const DAY_AND_TIME = new Intl.DateTimeFormat(LOCALE, { dateStyle: "long", timeStyle: "short" });

function localiseTimes() {
  for (const time of document.querySelectorAll("time[data-shows]")) {
    const moment = new Date(time.dateTime);
    time.title = DAY_AND_TIME.format(moment);
    if (time.dataset.shows === "day") time.textContent = DAY.format(moment);
  }
}

on("htmx:afterSettle", localiseTimes);
localiseTimes();
