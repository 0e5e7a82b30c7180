/** Playwright drives only its own patched Firefox, so Puppeteer drives the real one, over WebDriver BiDi. */

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Frame, launch, type Page } from "puppeteer-core";
import { test as base, expect } from "./support/fixtures";
import { tool } from "./support/paths";
import { COUNTDOWN, fragmentOf } from "./support/scenarios";

const test = base.extend<{ fox: Page }>({
  fox: async ({ playwright: _ }, use) => {
    const browser = await launch({ browser: "firefox", executablePath: tool("SCHEDLAB_FIREFOX"), timeout: 90_000 });
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1366, height: 680 });
    await use(page);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

function expectText(where: Page | Frame, label: string) {
  return expect.poll(() =>
    where.evaluate((label) => document.querySelector(`[aria-label="${label}"]`)?.textContent ?? "", label),
  );
}

test("in Firefox, the page evicts a pod, checks YAML, runs a command and keeps its work", async ({ fox, site }) => {
  await fox.goto(site + fragmentOf(COUNTDOWN));
  await expectText(fox, "worker-1").toContain("30s");
  await fox.click('button[title^="Next event"]');
  await expectText(fox, "worker-1").toContain("Terminating");
  await expectText(fox, "worker-2").toContain("api-");

  await fox.click('[aria-label="YAML editor"]');
  await fox.keyboard.type(": [");
  await expectText(fox, "Problems").toMatch(/Line \d+/);

  await fox.type('[aria-label="Command"]', "lab add node fox\n");
  await expectText(fox, "Nodes").toContain("fox");
  await fox.reload();
  await expectText(fox, "Nodes").toContain("fox");
});

test("in Firefox, a paste with prompts runs, and its rest follows Ctrl-C", async ({ fox, site }) => {
  await fox.goto(site + fragmentOf("lab add node a\n"));
  await expectText(fox, "Nodes").toContain("1 node");
  const chord = async (key: "a" | "c" | "v" | "x") => {
    await fox.keyboard.down("Control");
    await fox.keyboard.press(key);
    await fox.keyboard.up("Control");
  };
  // The text gets to the clipboard by way of the editor.
  await fox.click('[aria-label="YAML editor"]');
  await fox.keyboard.type("kubectl get nodes -w\nNAME   STATUS\nana@laptop:~$ clear\nana@laptop:~$ kubectl cordon a");
  await chord("a");
  await chord("x");
  await fox.focus('[aria-label="Command"]');
  await chord("v");
  await fox.keyboard.press("Enter");
  await expectText(fox, "Blocked commands").toContain("get nodes -w");
  await chord("c");
  await expectText(fox, "a").toContain("Cordoned");
});

test("in Firefox, an element plays by itself, and its way to the playground keeps up", async ({
  fox,
  site,
  scratch,
  host,
}) => {
  const element = `<sched-lab autoplay seed="abc"><pre>${COUNTDOWN}</pre></sched-lab>`;
  await writeFile(join(scratch, "index.html"), `<!doctype html><script src="${site}embed.js"></script>${element}`);
  await fox.goto(await host(scratch));
  await expect.poll(() => fox.$eval("pre", (code) => code.checkVisibility())).toBe(false);
  const frame = fox.frames().find((frame) => frame !== fox.mainFrame());
  await expect.poll(() => frame?.$eval("header a", (link) => link.href)).toMatch(/#v=1&seed=0&t=[2-9]\d000&/);
});
