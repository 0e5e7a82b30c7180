import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { COUNTDOWN, deployment, fragmentOf } from "./support/scenarios";

/** A scenario with a countdown, a failed node, a blocked command and a Pending pod, so that most colours show. */
const BUSY = `${COUNTDOWN}lab add node spare --taints=spot=true:PreferNoSchedule --labels=disk=ssd
kubectl run lost --image=nginx --overrides='{"spec":{"nodeSelector":{"disk":"tape"}}}'
kubectl get nothing
lab stop node spare
kubectl wait --for=condition=Ready pod/lost --timeout=1h &
sleep 5
`;

const TABS = ["Why", "Events", "Pod timeline", "Advice", "What if", "Script"];

async function expectNoSeriousFinding(page: Page, where: string): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const findings = serious.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(findings, where).toEqual([]);
}

async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
  expect(await page.evaluate(overflow)).toBe(0);
}

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    // Contrast cannot be judged halfway through a fade.
    test.use({ colorScheme, contextOptions: { reducedMotion: "reduce" } });

    test("axe finds nothing serious in any panel", async ({ lab, page }) => {
      await lab.open();
      await expectNoSeriousFinding(page, "first visit");
      await lab.open(BUSY);
      await lab.pods("Pending").click();
      for (const tab of TABS) {
        await lab.tab(tab);
        await expectNoSeriousFinding(page, tab);
      }
      await lab.write(deployment("api", 1, "tolerations: [{effect: Noexecute}]"));
      await expect(lab.problems).toContainText("NoExecute");
      await expectNoSeriousFinding(page, "a draft with an error");
    });

    test("axe finds nothing serious in any dialog, or in an embed", async ({ lab, page, site }) => {
      await lab.open(COUNTDOWN);
      for (const name of ["+ taint", "Actions for worker-1", "+ Node", "Import", "Embed", "Share", "More"]) {
        await lab.button(name).first().click();
        await expect(lab.dialog).toBeVisible();
        await expectNoSeriousFinding(page, name);
        await page.keyboard.press("Escape");
        await expect(lab.dialog).toHaveCount(0);
      }
      await lab.visit(`${site}?embed${fragmentOf(BUSY)}`);
      await expectNoSeriousFinding(page, "embed");
    });
  });
}

test("the theme follows the system until the user picks one, which is remembered", async ({ lab, page }) => {
  const ink = () => page.locator("body").evaluate((body) => getComputedStyle(body).color);
  await lab.open();
  const light = await ink();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(ink).not.toBe(light);
  await lab.choose("More", "Switch light and dark");
  await lab.reload();
  expect(await ink()).toBe(light);
});

test.describe("on a phone 360 px wide", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a taint can be added and its eviction watched, with no sideways scrolling", async ({ lab, page }) => {
    await lab.open();
    await expectNoSidewaysScroll(page);
    await lab.card("worker-1").getByRole("button", { name: "+ taint" }).tap();
    await expect(lab.button("Add taint")).toBeInViewport({ ratio: 1 });
    await lab.dialog.getByLabel("Key").fill("maintenance");
    await lab.dialog.getByRole("radio", { name: "NoExecute" }).tap();
    await lab.button("Add taint").tap();
    await lab.pods("worker-1").filter({ hasText: "30s" }).tap();
    await lab.stepUntil(lab.pods("worker-1").filter({ hasText: "Terminating" }));
    for (const tab of TABS) {
      await lab.tab(tab);
      await expectNoSidewaysScroll(page);
    }
  });

  test("an embed with every panel fits", async ({ lab, page, site }) => {
    const panels = "nodes,editor,clock,why,events,timeline,advice,whatif,terminal,script";
    await lab.visit(`${site}?embed&panels=${panels}${fragmentOf(BUSY)}`);
    await expectNoSidewaysScroll(page);
  });
});

/** Presses Tab until `target` has the focus. Escape comes first in an editor, where Tab indents. */
async function tabTo(page: Page, target: Locator): Promise<void> {
  const isFocused = (element: Element) => element === document.activeElement;
  for (let presses = 0; presses < 150 && !(await target.evaluate(isFocused)); presses += 1) {
    if (await page.locator(".cm-content:focus").count()) await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
}

test("the keyboard alone can taint a node, drive the clock, ask why and run a command", async ({ lab, page }) => {
  const { keyboard } = page;
  await lab.open();
  const addTaint = lab.card("worker-1").getByRole("button", { name: "+ taint" });
  await tabTo(page, addTaint);
  await keyboard.press("Enter");
  await expect(lab.dialog.getByLabel("Key")).toBeFocused();
  await keyboard.type("maintenance");
  await tabTo(page, lab.dialog.getByRole("radio", { checked: true }));
  await keyboard.press("ArrowUp");
  await keyboard.press("Enter");
  const pod = lab.pods("worker-1").filter({ hasText: "api-" });
  await expect(pod).toContainText("30s");
  await expect(addTaint).toBeFocused();

  await keyboard.press(".");
  await expect(pod).toContainText("29s");
  await tabTo(page, pod);
  await keyboard.press("Enter");
  await expect(page.getByRole("tabpanel", { name: "Why" })).toContainText("evicted");
  await keyboard.press("]");
  await expect(pod.first()).toContainText("Terminating");
  await keyboard.press("[");
  await expect(pod).not.toContainText("Terminating");

  await tabTo(page, lab.timeline);
  await keyboard.press("Home");
  await expect(lab.clock).toHaveText("0:00");
  await tabTo(page, lab.prompt);
  await keyboard.type("kubectl get nodes\n");
  await expect(lab.output).toContainText("ROLES");
});

for (const [reducedMotion, isAnimated] of [
  ["no-preference", true],
  ["reduce", false],
] as const) {
  test(`with motion set to "${reducedMotion}", pods ${isAnimated ? "visibly move" : "change at once"}`, async ({
    lab,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await lab.open(COUNTDOWN);
    const durations = await page.evaluateHandle(() => {
      const durations: number[] = [];
      addEventListener("animationstart", ({ target }) => {
        durations.push(Number.parseFloat(getComputedStyle(target as Element).animationDuration));
      });
      return durations;
    });
    await lab.stepUntil(lab.pods("worker-2").filter({ hasText: "Running" }));
    // A pod that has left stays in the document until its animation ends.
    await expect(lab.card("worker-1").getByText(/^api-/)).toHaveCount(0);
    expect((await durations.jsonValue()).some((seconds) => seconds > 0.05)).toBe(isAnimated);
  });
}
