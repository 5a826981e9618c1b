import { cachedFee } from "./cache.js";

/**
 * @param {string} text one loan on each line: reader, days late
 * @returns {Map<string, number>} cents for each reader
 */
export function totals(text) {
  const owed = new Map();
  for (const line of text.split("\n")) {
    if (line.trim() === "" || line.startsWith("#")) {
      continue;
    }
    const [reader, days] = line.split(",");
    if (Number.isNaN(Number(days))) {
      throw new Error(`not a number of days: ${line}`);
    }
    owed.set(reader, (owed.get(reader) ?? 0) + cachedFee(Number(days)));
  }
  return owed;
}
