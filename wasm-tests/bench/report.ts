// What the cases are given, and how their figures are taken and printed.
import { test } from "@playwright/test";

export const RUNS = Number(process.env.BENCH_RUNS ?? 5);
export const GIVEN: string[] = JSON.parse(process.env.BENCH_PATHS ?? "[]");

type Figures = Record<string, number>;

/** The page and its baselines take turns, so that a busy moment falls on all alike. */
export async function medians<T extends Figures>(run: () => Promise<T>): Promise<T> {
  const runs: T[] = [];
  while (runs.length < RUNS) runs.push(await run());
  const median = (name: string): number =>
    runs.map((it) => it[name] ?? 0).sort((a, b) => a - b)[RUNS >> 1] ?? 0;
  return Object.fromEntries(Object.keys(runs[0] ?? {}).map((it) => [it, median(it)])) as T;
}

export function report(
  what: string,
  figure: number,
  baseline: number,
  unit: string,
  most?: number,
): void {
  const ratio = figure / baseline;
  const verdict =
    most === undefined ? "" : `, at most ${most}: ${ratio <= most ? "met" : "MISSED"}`;
  console.log(
    `${test.info().title} | ${what} | ${figure.toFixed(0)} / ${baseline.toFixed(0)} ${unit} | ${ratio.toFixed(2)}${verdict}`,
  );
}

export function reportTask(longest: number): void {
  report("longest task / limit", longest, 100, "ms", 1);
}
