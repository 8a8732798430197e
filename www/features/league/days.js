// A league's dates are whole days, so that they read the same in every time zone.

/** @import { Words } from "../../text/words.js" */

const DAY_MS = 86_400_000;

/** The date on this device, in days from 1 January 1970. @param {number} now */
export const dayOf = (now) => Math.floor((now - new Date(now).getTimezoneOffset() * 60_000) / DAY_MS);

/** Midnight of a day, in universal time. @param {number} day */
export const dateOf = (day) => new Date(day * DAY_MS);

/** @param {Words} t @param {number} day */
export const dayInWords = (t, day) =>
  dateOf(day).toLocaleDateString(t("report.locale"), { day: "numeric", month: "long", timeZone: "UTC" });

/** @param {Words} t @param {number} due @param {number} today */
export const timeLeft = (t, due, today) =>
  due === today
    ? t("league.dueToday")
    : t(due > today ? "league.daysLeft" : "league.daysLate", { count: Math.abs(due - today) });
