import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

// These measure and assert nothing about speed. They run one at a time, so that none disturbs another.
export default defineConfig(tests, {
  testDir: ".",
  testMatch: "*.bench.ts",
  workers: 1,
  reporter: "dot",
  timeout: 900_000,
  expect: { timeout: 600_000 },
  outputDir: "../../test-results",
});
