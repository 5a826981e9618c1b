import { formatCents } from "./money.js";
import { reminder } from "./reminder.js";

/**
 * @param {Map<string, number>} owed cents for each reader
 * @returns {[string, number][]} the largest debt first
 */
export function debtors(owed) {
  const rows = [];
  for (const [reader, cents] of owed) {
    if (cents > 0) {
      rows.push([reader, cents]);
    }
  }
  return rows.sort((a, b) => b[1] - a[1]);
}

/**
 * @param {Map<string, number>} owed cents for each reader
 * @returns {string} one line for each debtor
 */
export function table(owed) {
  const lines = [];
  for (const [reader, cents] of debtors(owed)) {
    lines.push(`${reader} ${formatCents(cents)} ${reminder(cents)}`);
  }
  return lines.join("\n");
}
