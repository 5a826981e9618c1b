#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { totals } from "./loans.js";
import { table } from "./report/table.js";

/**
 * @param {string} path
 * @returns {string}
 */
function readLoans(path) {
  return readFileSync(path, "utf8");
}

/**
 * @param {string[]} argv
 * @returns {void}
 */
function main(argv) {
  const text = readLoans(argv[2] ?? "loans.csv");
  console.log(table(totals(text)));
}

main(process.argv);
