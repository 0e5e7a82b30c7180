/** `schedlab figure`, seen as a reader sees it: inside an `<img>`. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { CLI, DIST, ROOT } from "./support/paths";

const SCRIPT = join(ROOT, "docs/figure.sh");

/** Writes a figure, and a page that shows it. */
async function publish(folder: string, words: string[], input = ""): Promise<void> {
  await writeFile(join(folder, "figure.svg"), execFileSync(CLI, ["figure", ...words], { input, stdio: "pipe" }));
  await writeFile(join(folder, "index.html"), '<!doctype html><title>Post</title><img src="figure.svg" alt="Figure">');
}

/** Fails if the browser cannot read the figure. */
async function open(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.locator("img").evaluate((image: HTMLImageElement) => image.decode());
}

/** The top of the figure has only nodes and pods, so the progress bar does not count as a change. */
async function cards(page: Page): Promise<string> {
  return (await page.screenshot({ clip: { x: 0, y: 0, width: 820, height: 170 } })).toString("base64");
}

test("a figure changes over time inside an image", async ({ page, host, scratch }) => {
  await publish(scratch, [SCRIPT]);
  await open(page, await host(scratch));
  const seen = new Set<string>();
  await expect.poll(async () => seen.add(await cards(page)).size, { intervals: [300] }).toBeGreaterThan(3);
});

test("a figure stands still under reduced motion", async ({ playwright, launchOptions, host, scratch }) => {
  await publish(scratch, [SCRIPT]);
  // An image takes the preference from the browser, and not from the page's emulation.
  const browser = await playwright.chromium.launch({ ...launchOptions, args: ["--force-prefers-reduced-motion"] });
  try {
    const page = await browser.newPage({ reducedMotion: null });
    await open(page, await host(scratch));
    const first = await page.screenshot();
    await page.waitForTimeout(2000);
    expect((await page.screenshot()).equals(first)).toBe(true);
  } finally {
    await browser.close();
  }
});

test("the still is the middle of the countdown, and follows dark mode", async ({ page, host, scratch }) => {
  await publish(scratch, [SCRIPT]);
  await page.emulateMedia({ reducedMotion: "reduce", colorScheme: "dark" });
  await page.goto(new URL("figure.svg", await host(scratch)).href);
  await expect(page.getByText("eviction due at 0:40").locator("..")).toHaveCSS("opacity", "1");
  await expect(page.locator(".ground")).toHaveCSS("fill", "rgb(17, 21, 28)");
});

test("a figure with markup and control characters in a command is still an image", async ({ page, host, scratch }) => {
  await publish(scratch, ["-"], "lab add node a\nkubectl get pod '</style></svg><b>&x;]]>\u0001\uffff'\n");
  await open(page, await host(scratch));
  await expect(page.locator("img")).toHaveJSProperty("naturalWidth", 800);
});

test("Share offers the figure that the command prints", async ({ lab, page }) => {
  const script = readFileSync(SCRIPT, "utf8");
  await lab.open(script);
  await lab.press("Share");
  await lab.press("Make a figure");
  const preview = page.getByRole("img", { name: "Preview" });
  await expect(preview).toHaveJSProperty("naturalWidth", 800);
  await page.getByLabel("Start time").fill("soon");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("soon is not a time");
  await expect(lab.button("Download the figure")).toBeDisabled();
  await page.getByLabel("Start time").fill("0:05");
  await page.keyboard.press("Enter");
  await expect(preview).toBeVisible();
  const printed = execFileSync(CLI, ["figure", "--from", "5", SCRIPT], { encoding: "utf8" });
  expect(await lab.downloaded(() => lab.press("Download the figure"))).toBe(printed);
});

test("the element's script is ASCII, so its poster is right on a host in any encoding", () => {
  expect(readFileSync(join(DIST, "embed.js"), "utf8").match(/\P{ASCII}/gu)).toBeNull();
});
