import { lateFee } from "./fees.js";

const cache = new Map();

/**
 * @param {number} daysLate
 * @returns {number} cents
 */
export function cachedFee(daysLate) {
  if (!cache.has(daysLate)) {
    cache.set(daysLate, lateFee(daysLate));
  }
  return cache.get(daysLate);
}
