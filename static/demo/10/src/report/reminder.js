/**
 * @param {number} cents
 * @returns {string} what the library does next
 */
export function reminder(cents) {
  if (cents >= 2000) {
    return "suspend the card";
  }
  if (cents >= 500) {
    return "send a letter";
  }
  return "wait";
}
