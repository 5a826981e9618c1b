#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { totals } from "./loans.js";
import { table } from "./report/table.js";

/**
 * @param {string} path
 * @returns {string}
 */
function readLoans(path) {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    console.error(`cannot read ${path}: ${error.code}`);
    process.exitCode = 1;
    return "";
  }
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
