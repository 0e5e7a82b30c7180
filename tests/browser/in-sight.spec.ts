/** What matters is in sight, on a laptop and on a phone. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "@playwright/test";
import { CLOUD_DUMP } from "./support/cloud";
import { expect, test } from "./support/fixtures";
import { panel } from "./support/lessons";
import { ROOT } from "./support/paths";
import type { Playground } from "./support/playground";
import { applied, COUNTDOWN, deployment } from "./support/scenarios";

const SCREENS = { laptop: { width: 1366, height: 680 }, phone: { width: 375, height: 667 } };

const INDEX = JSON.parse(readFileSync(join(ROOT, "web/lessons/index.json"), "utf8"));

/** The names of those that are cut off or covered, at their top or their bottom. */
function hiddenAmong(all: Locator): Promise<string[]> {
  return all.evaluateAll((elements) => {
    const isInSight = (element: Element) => {
      const { left, width, top, bottom } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
    };
    return elements.filter((element) => !isInSight(element)).map((element) => element.ariaLabel ?? element.textContent);
  });
}

async function expectInSight(all: Locator, where?: string): Promise<void> {
  await expect(all.first(), where).toBeAttached();
  await expect.poll(() => hiddenAmong(all), { message: where, timeout: 10_000 }).toEqual([]);
}

const cards = (lab: Playground) => lab.nodes.locator(".card");
const sidewaysScroll = (area: Locator) => area.evaluate((area) => area.scrollWidth - area.clientWidth);

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use({ viewport, contextOptions: { reducedMotion: "reduce" } });

    test("the first view has four whole cards, and a selected pod's node rows come into sight", async ({
      lab,
      page,
    }) => {
      await lab.open();
      await expect(cards(lab)).toHaveCount(4);
      await expectInSight(cards(lab));
      expect(await sidewaysScroll(page.locator("html"))).toBe(0);
      await lab.pods("Pending").click();
      await expectInSight(page.getByRole("row", { name: /^worker-gpu/ }));
      await expect(page.getByRole("row", { name: /^worker-1, worker-2, worker-3/ })).toBeInViewport();
    });

    test("a cloud cluster's nine nodes are seen at once, under short names and without idle labels", async ({
      lab,
      page,
    }) => {
      await lab.open("");
      await lab.import(CLOUD_DUMP);
      await page.evaluate(() => scrollTo(0, 0));
      await expect(cards(lab)).toHaveCount(9);
      await expectInSight(cards(lab));
      await expectInSight(lab.pods());
      await lab.press("…general-pool-3f9a1c2e-n0x7");
      await expect(
        cards(lab)
          .first()
          .getByRole("button", { name: /^Remove label/ }),
      ).toHaveCount(1);
      await lab.press("17 more labels");
      await expect(
        cards(lab)
          .first()
          .getByRole("button", { name: /^Remove label/ }),
      ).toHaveCount(23);
    });

    // A translation has the same commands as its original.
    for (const { title, lessons } of INDEX.sections.filter((section: object) => !("translates" in section))) {
      test(`in the lessons on "${title}", every pod and each new step are in sight`, async ({ lab, page, site }) => {
        test.slow(lessons.length > 5, "It plays every lesson of the section.");
        await lab.open();
        for (const { file } of lessons) {
          await page.goto(`${site}#lesson=${file.replace(".md", "")}`);
          await expect(panel(lab).getByRole("heading").first()).toBeFocused();
          await lab.settled();
          const next = panel(lab)
            .getByRole("button", { name: /^Run( the solution)?$/, includeHidden: true })
            .first();
          for (let step = 0; ; step += 1) {
            const pods = lab.nodes.locator("li:not(.leaving) > .pod");
            if (await pods.count()) await expectInSight(pods, `${file}, step ${step}`);
            if (!(await next.count())) break;
            await next.evaluate((button: HTMLElement) => {
              button.closest("details")?.toggleAttribute("open", true);
              button.click();
            });
            await lab.settled();
            const news = panel(lab).locator(".lesson-text > :has(.done), .lesson-goal[data-state=met]").last();
            await expect(news, `${file}, step ${step}`).toBeInViewport();
          }
          await expect(panel(lab), file).not.toContainText("gone another way");
        }
      });
    }
  });
}

test.describe("on a laptop", () => {
  test.use({ viewport: SCREENS.laptop });

  test("the line that the hint talks about stays in sight beside Why and a finding", async ({ lab, page }) => {
    await lab.open();
    const line = lab.editor.locator(".cm-line", { hasText: "tolerationSeconds" });
    await expectInSight(line);
    await lab.button("Try it").click();
    await expect(lab.problems).toContainText("Eviction loop");
    await expectInSight(page.getByRole("row", { name: /^worker-[12]/ }));
    await expectInSight(line);
    await expectInSight(cards(lab));
  });

  test("the terminal fits get pods -o wide, and an empty Why takes little room", async ({ lab, page }) => {
    await lab.open();
    await lab.run("kubectl get pods -o wide");
    expect(await sidewaysScroll(page.getByRole("tabpanel", { name: "Terminal" }))).toBe(0);
    expect((await page.getByRole("region", { name: "Explanations" }).boundingBox())?.height).toBeLessThan(90);
  });

  test("each panel can be collapsed and maximised", async ({ lab, page }) => {
    await lab.open();
    const regions = { nodes: "Nodes", editor: "Pod YAML", explanations: "Explanations", terminal: "Commands" };
    for (const [name, label] of Object.entries(regions)) {
      const box = () => page.getByRole("region", { name: label }).boundingBox();
      const usual = await box();
      await lab.press(`Collapse the ${name}`);
      expect((await box())?.height, name).toBeLessThan(45);
      await lab.press(`Maximise the ${name}`);
      expect(await box(), name).toMatchObject({ width: 1366 });
      expect((await box())?.height, name).toBeGreaterThan(520);
      await expectInSight(lab.clock);
      await lab.press(`Restore the ${name}`);
      expect(await box(), name).toEqual(usual);
    }
  });

  test("the workloads view has ready counts", async ({ lab }) => {
    await lab.open();
    await lab.press("Workloads");
    await expect(lab.nodes.getByRole("row")).toContainText([
      /Ready/,
      /deployment\/api2\/2/,
      /daemonset\/logs4\/4/,
      /pod\/trainer0\/1/,
    ]);
  });

  test("a search finds a pod, a workload or a namespace, and marks its pods in sight", async ({ lab }) => {
    await lab.open("");
    await lab.import(CLOUD_DUMP);
    for (const [text, count] of [
      ["shipper-7d9f8c6b5-pod7z", 1],
      ["replicaset/checkout", 6],
      ["analytics", 8],
    ] as const) {
      await lab.nodes.getByLabel("Search").fill(text);
      await expect(lab.nodes.locator(".pod.found")).toHaveCount(count);
      await expectInSight(lab.nodes.locator(".pod.found").first());
    }
  });

  test("the timeline's lanes keep the end of a long name", async ({ lab }) => {
    await lab.open(`lab add node a\n${applied("a.yaml", deployment("a-workload-with-a-very-long-name", 2))}sleep 5\n`);
    const name = (await lab.tab("Pod timeline")).getByRole("button", { name: /^a-workload/ }).first();
    const overhang = await name.evaluate((button) => {
      const end = document.createRange();
      end.selectNode(button.querySelector(".keeps-end")?.lastChild as Node);
      return [end.toString().length, end.getBoundingClientRect().right > button.getBoundingClientRect().right];
    });
    expect(overhang).toEqual([6, false]);
  });

  test("the track zooms in on the first minute of a long play", async ({ lab }) => {
    await lab.open(`${COUNTDOWN}sleep 7200\n`);
    await lab.timeline.press("Home");
    while (await lab.button("Zoom in").isEnabled()) await lab.press("Zoom in");
    await expect(lab.timeline).toHaveAttribute("max", "60");
    await lab.timeline.press("End");
    await lab.press("+1 s");
    await expect(lab.timeline).toHaveAttribute("min", "60");
    await lab.press("Zoom out");
    await expect(lab.timeline).toHaveAttribute("max", "180");
  });

  test("the taint form says which pods would go and when, before anything is done", async ({ lab }) => {
    await lab.open();
    await lab.card("worker-1").getByRole("button", { name: "+ taint" }).click();
    await lab.dialog.getByLabel("Key").fill("maintenance");
    await expect(lab.dialog.getByRole("status")).toHaveText("No pod would be evicted.");
    await lab.dialog.getByRole("radio", { name: "NoExecute" }).check();
    await expect(lab.dialog.getByRole("status")).toHaveText(/^api-\S+ would be evicted after 30 s, at 0:35\.$/);
    await lab.dialog.getByLabel("Key").fill("other");
    await expect(lab.dialog.getByRole("status")).toHaveText(/^api-\S+ would be evicted at once\.$/);
    await expect(lab.card("worker-1")).not.toContainText("NoExecute");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: SCREENS.phone });

  test("a replacement pod comes into sight", async ({ lab }) => {
    const closed = Array.from({ length: 22 }, (_, index) => `worker-1${index}`).join(" ");
    await lab.open(`${COUNTDOWN}lab add node ${closed} --taints=closed:NoSchedule\n`);
    await expect(lab.card("worker-2")).not.toBeInViewport();
    await lab.page.keyboard.press("]");
    await expectInSight(lab.pods("worker-2"));
  });

  test("events wrap", async ({ lab }) => {
    await lab.open();
    const events = await lab.tab("Events");
    await expect(events).toContainText("FailedScheduling");
    expect(await sidewaysScroll(events)).toBe(0);
  });
});
