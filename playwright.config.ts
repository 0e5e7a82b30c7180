import { defineConfig } from "@playwright/test";

// `cargo xtask` builds what the tests need, and says where the browsers are.
export default defineConfig({
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // The limits only catch a hang. They are generous because a test must pass on a slow, busy machine.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: process.env.SCHEDLAB_CHROMIUM },
    screenshot: "only-on-failure",
  },
  testDir: "tests",
  testMatch: "*.spec.ts",
});
