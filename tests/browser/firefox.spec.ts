/** Playwright drives only its own patched Firefox, so Puppeteer drives the real one, over WebDriver BiDi. */

import { launch } from "puppeteer-core";
import { expect, test } from "./support/fixtures";
import { tool } from "./support/paths";
import { COUNTDOWN, fragmentOf } from "./support/scenarios";

test("in Firefox, the page evicts a pod, checks YAML, runs a command and keeps its work", async ({ site }) => {
  const browser = await launch({ browser: "firefox", executablePath: tool("SCHEDLAB_FIREFOX"), timeout: 90_000 });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const expectText = (label: string) =>
      expect.poll(() =>
        page.evaluate((label) => document.querySelector(`[aria-label="${label}"]`)?.textContent ?? "", label),
      );

    await page.setViewport({ width: 1440, height: 900 });
    await page.goto(site + fragmentOf(COUNTDOWN));
    await expectText("worker-1").toContain("30s");
    await page.click('button[title^="Next event"]');
    await expectText("worker-1").toContain("Terminating");
    await expectText("worker-2").toContain("api-");

    await page.click('[aria-label="YAML editor"]');
    await page.keyboard.type(": [");
    await expectText("Problems").toMatch(/Line \d+/);

    await page.type('[aria-label="Command"]', "lab add node fox\n");
    await expectText("Nodes").toContain("fox");
    await page.reload();
    await expectText("Nodes").toContain("fox");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
