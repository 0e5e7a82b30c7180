import { CLOUD_DUMP } from "./support/cloud";
import { expect, test } from "./support/fixtures";

test("a drill leads from an imported dump to the opened fault, and back", async ({ lab, page }) => {
  await lab.open();
  await lab.import(CLOUD_DUMP);
  const script = await lab.script();
  const whatIf = await lab.tab("What if");
  await expect(whatIf).toContainText("No autoscaler is assumed");
  await whatIf.getByLabel("Nodes that are lost together").selectOption("cloud.example.com/pool");
  await expect(whatIf).toContainText("Tried 22 faults", { timeout: 30_000 });
  await expect(whatIf).toContainText("Lose any one of 6 nodes");

  const worst = whatIf.getByRole("row").filter({ hasText: "pool=general" }).first();
  await worst.getByRole("button", { name: /^Cause and fix: replicaset\/checkout/ }).click();
  await expect(whatIf.getByRole("group", { name: "Cause and fix" })).toContainText("are on the lost nodes");

  for (const goBack of [() => lab.press("Undo"), () => page.goBack()]) {
    await worst.getByRole("button", { name: /^Stuck.*checkout/ }).press("Enter");
    await expect(page.getByRole("tabpanel", { name: "Why" }).getByRole("heading")).toHaveText("replicaset/checkout");
    await expect(lab.output).toContainText("lab stop node -l cloud.example.com/pool=general");
    await goBack();
    await expect(whatIf).toContainText("Tried 22 faults");
    await lab.settled();
    await expect(whatIf).not.toContainText("out of date");
  }
  expect(await lab.script()).toBe(script);

  await lab.run("lab add node extra");
  await expect(whatIf).toContainText("out of date");
});

test("every tab fits on a phone, and so does the grid", async ({ lab, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await lab.open();
  const whatIf = await lab.tab("What if");
  await expect(whatIf).toContainText(/Tried \d+ faults/);
  for (const part of [page.getByRole("tablist", { name: "Explanations" }), whatIf]) {
    expect(await part.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  }
});
