/**
 * @param {number} cents
 * @returns {string} such as "12.05"
 */
export function formatCents(cents) {
  const rest = cents % 100;
  if (rest < 10) {
    return `${Math.floor(cents / 100)}.0${rest}`;
  }
  return `${Math.floor(cents / 100)}.${rest}`;
}
