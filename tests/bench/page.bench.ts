/** The page's speed and size. */

import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { expect, test } from "../browser/support/fixtures";
import { DIST } from "../browser/support/paths";
import { fragmentOf } from "../browser/support/scenarios";
import { engineTime, latency, mainThreadTasks, report, scattered, summary, WORKLOADS } from "./measure";

const ROUNDS = 20;

test("size of all that opening a link fetches", async ({ lab, context, site }) => {
  const files = new Set<string>();
  context.on("request", (request) => files.add(request.url().slice(site.length) || "index.html"));
  await lab.open("lab add node a b\nkubectl create deployment web --image=nginx\nsleep 5\n");
  await lab.page.waitForLoadState("networkidle");

  let total = 0;
  for (const file of files) {
    const size = brotliCompressSync(await readFile(join(DIST, file))).length;
    report(`  ${file}`, `${(size / 1000).toFixed(1)} KB`);
    total += size;
  }
  report("The page, with brotli", `${(total / 1000).toFixed(1)} KB`);
});

test("a lesson", async ({ lab, page, site }) => {
  await lab.visit(`${site}#lesson=no-schedule`);
  await expect(page.getByRole("complementary", { name: "Lesson" })).toBeVisible();
  await lab.settled();

  const keystrokes = [];
  await lab.editor.press("ControlOrMeta+Home");
  for (let round = 0; round < ROUNDS; round += 1) {
    // A bracket breaks the YAML, and deleting it mends it.
    for (const key of ["]", "Backspace"]) {
      keystrokes.push(await latency(lab.problems, "keydown", () => page.keyboard.press(key)));
      await lab.settled();
    }
  }
  report("Keystroke to diagnostics", summary(keystrokes));

  const clicks = [];
  const card = lab.nodes.getByRole("group").first();
  for (let round = 0; round < ROUNDS; round += 1) {
    clicks.push(await latency(lab.clock, "click", () => lab.press("+1 s")));
    await card.getByRole("button", { name: /^Actions for/ }).click();
    clicks.push(await latency(card, "click", () => page.getByRole("menuitem", { name: /cordon/i }).click()));
  }
  report("Click to redraw (step the clock, cordon a node)", summary(clicks));
});

for (const path of WORKLOADS) {
  test(path, async ({ lab, page, browser, site }) => {
    const name = basename(path);
    const link = site + fragmentOf(await readFile(path, "utf8"));
    await lab.open("");
    const engine = await engineTime(page, async () => {
      await page.goto(link);
      await expect(lab.nodes).not.toContainText("no nodes yet");
      await lab.settled();
    });
    report(`${name}: engine time to open its link, first view included`, `${engine.toFixed(0)} ms`);

    const end = Number(await lab.timeline.inputValue());
    const seek = (second: number) => latency(lab.clock, "input", () => lab.timeline.fill(String(second)));
    const seeks = [];
    for (const second of scattered(2 * ROUNDS, end)) seeks.push(await seek(second));
    report(`${name}: seek`, summary(seeks));

    await lab.timeline.fill("0");
    await lab.root.getByLabel("Speed").selectOption("10");
    await lab.settled();
    const tasks = await mainThreadTasks(browser, page, async () => {
      await lab.button("Play").click();
      const isPast = (end: number) => Number(document.querySelector<HTMLInputElement>("[type=range]")?.value) >= end;
      await page.waitForFunction(isPast, Math.max(end, 30), { polling: 500, timeout: 0 });
    });
    report(`${name}: main-thread task while playing`, summary(tasks));
  });
}
