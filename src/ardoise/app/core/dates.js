/** Days are texts such as 2027-03-14, in the time zone of this device. */

import { language } from "./i18n.js";

/** Where the player is: `toISOString` would give Greenwich's day. */
export const today = () => isoDay(new Date());

/** @param {Date} date */
export const isoDay = (date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");

/** At noon, which no change of the clocks can move to another day. @param {string} day */
export const dateOf = (day) => new Date(`${day}T12:00`);

/** @param {string | number} when A day, or milliseconds since 1970. @param {Intl.DateTimeFormatOptions} parts */
export function dateText(when, parts) {
  const date = typeof when === "string" ? dateOf(when) : new Date(when);
  if (language !== "fr") return date.toLocaleString("en-GB", parts);
  const text = date.toLocaleString("fr", parts);
  return date.getDate() === 1 ? text.replace(/(^|\p{L}\.? )1(?= \p{L}|$)/u, (first) => `${first}er`) : text;
}

/** "Monday 4 January". @param {string} day */
export const dayInWords = (day) => dateText(day, { weekday: "long", day: "numeric", month: "long" });

/** "12 Jan". @param {string | number} when */
export const shortDay = (when) => dateText(when, { day: "numeric", month: "short" });

/** @param {string} day @param {number} count */
export function addDays(day, count) {
  const date = dateOf(day);
  date.setDate(date.getDate() + count);
  return isoDay(date);
}

/** From 0 for a Monday to 6 for a Sunday. @param {string} day */
export const weekdayOf = (day) => (dateOf(day).getDay() + 6) % 7;

/** @param {string} day */
export const mondayOf = (day) => addDays(day, -weekdayOf(day));
