// Runs a JavaScript function on each of its cases, and reports what each came to. The job that
// follows this script calls `examine`.

const MOST_STEPS = 150;
const MOST_ITEMS = 200;
const DEEPEST = 6;

/**
 * @typedef {(piece: string, line: number) => void} Step
 * @typedef {(step: Step, console: object) => (...values: unknown[]) => unknown} Make
 * @typedef {{ piece: string, line: number }} Place
 * @typedef {{ returned?: string | null, raised?: string, printed: string | null, first: string | null }} Outcome
 */

/**
 * As a student could type it. It throws for a value that has no such form.
 * @param {unknown} value
 * @param {number} depth
 * @returns {string}
 */
function written(value, depth = 0) {
  /** @param {unknown} item */
  const inner = (item) => written(item, depth + 1);
  if (typeof value === "string" && value.length <= MOST_ITEMS) return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (value == null || typeof value === "number" || typeof value === "boolean") return `${value}`;
  if (typeof value !== "object" || depth > DEEPEST) throw new TypeError();
  if (Array.isArray(value) && value.length <= MOST_ITEMS) {
    if (Object.keys(value).length === value.length) return `[${value.map(inner).join(", ")}]`;
  } else if (value instanceof Set && value.size <= MOST_ITEMS) {
    return `Set {${[...value].map(inner).join(", ")}}`;
  } else if (value instanceof Map && value.size <= MOST_ITEMS) {
    return `Map {${[...value].map((pair) => pair.map(inner).join(" => ")).join(", ")}}`;
  } else if ([Object.prototype, null].includes(Object.getPrototypeOf(value))) {
    const pairs = Object.entries(value).map((pair) => pair.map(inner).join(": "));
    return `{${pairs.join(", ")}}`;
  }
  throw new TypeError();
}

/**
 * @param {unknown} value
 * @returns {string | null}
 */
function writtenIfPlain(value) {
  try {
    return written(value);
  } catch {
    return null;
  }
}

/**
 * One case, twice over with the same helpers, so that anything that they remember shows.
 * @param {Make} make
 * @param {() => unknown[]} values
 * @returns {object}
 */
function examineCase(make, values) {
  /** @type {Place[]} */
  let steps = [];
  /** @type {string | null} */
  let printed = "";
  /** @type {Step} */
  const step = (piece, line) => {
    if (steps.length > MOST_STEPS) throw new RangeError();
    steps.push({ piece, line });
  };
  /** @param {unknown[]} items */
  const log = (...items) => {
    // How an object or a format is printed differs from one console to the next.
    const isPlain = items.every((it) => Object(it) !== it && !/%\w/.test(String(it)));
    printed = isPlain && printed !== null ? `${printed}${items.map(String).join(" ")}\n` : null;
  };
  const run = make(step, { log, info: log, warn() {}, error() {} });
  /** @returns {Outcome} */
  const call = () => {
    [steps, printed] = [[], ""];
    const given = values();
    try {
      const returned = writtenIfPlain(run(...given));
      return { returned, printed, first: writtenIfPlain(given[0]) };
    } catch (error) {
      if (!(error instanceof Error)) return { returned: null, printed, first: null };
      return { raised: error.constructor.name, printed, first: null };
    }
  };
  const [outcome, taken] = [call(), steps];
  if (taken.length > MOST_STEPS) return { is_long: true };
  return { ...outcome, steps: taken, varies: JSON.stringify(call()) !== JSON.stringify(outcome) };
}

/**
 * @param {Make} make
 * @param {(() => unknown[])[]} cases
 */
// biome-ignore lint/correctness/noUnusedVariables: the job calls it.
function examine(make, cases) {
  postMessage({ ready: true });
  for (const values of cases) postMessage(JSON.stringify(examineCase(make, values)));
  postMessage({ finished: true });
}
