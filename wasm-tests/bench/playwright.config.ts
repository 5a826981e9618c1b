import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.bench.ts",
  timeout: 0,
  expect: { timeout: 900_000 },
  workers: 1,
  reporter: "dot",
  outputDir: "../../target/bench-results",
});
