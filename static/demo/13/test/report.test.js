import assert from "node:assert";
import test from "node:test";
import { table } from "../src/report/table.js";

test("lists the largest debt first, and nobody who owes nothing", () => {
  const owed = new Map(Object.entries({ r1: 105, r2: 0, r3: 2000 }));
  assert.strictEqual(table(owed), "r3 20.00 suspend the card\nr1 1.05 wait");
});
