/** Where something is refused or stuck, the page says why and offers a way on. */

import { expect, test } from "./support/fixtures";
import { applied, deployment } from "./support/scenarios";

test("the offer to replace a pod outlasts a change of tab, and a reload", async ({ lab }) => {
  await lab.open();
  await lab.tab("trainer.yaml");
  await lab.problems.getByRole("button", { name: /^Match/ }).click();
  await lab.press("Apply now");
  await lab.tab("api.yaml");
  await lab.reload();
  await lab.tab("trainer.yaml");
  await lab.problems.getByRole("button", { name: /replace --force/ }).click();
  await lab.stepUntil(lab.pods("worker-gpu").filter({ hasText: "trainer" }));
  await expect(lab.problems.getByRole("button", { name: /replace --force/ })).toHaveCount(0);
});

test("Skip ahead on a drain that is blocked for good says so", async ({ lab, page }) => {
  await lab.open(`lab add node a\n${applied("web.yaml", deployment("web", 1))}sleep 5
kubectl create pdb guard --selector=app=web --min-available=1\n`);
  await lab.choose("Actions for a", "Drain");
  await lab.press("Skip ahead");
  await expect(page.getByRole("alert")).toContainText(/no end to skip to.*budget guard/s);
  await lab.press("Interrupt it");
  await expect(lab.button("Skip ahead")).toHaveCount(0);
});

test("the Drain menu explains a bare pod, and offers to force", async ({ lab, page }) => {
  await lab.open("lab add node a\nkubectl run solo --image=nginx\nsleep 5\n");
  await lab.choose("Actions for a", "Drain");
  await expect(page.getByRole("alert")).toContainText("No controller would replace solo.");
  await lab.press("Drain anyway, with --force");
  await lab.press("Skip ahead");
  await expect(lab.output).toContainText("node/a drained");
});

test("forms speak of their own fields, not of patterns or flags", async ({ lab }) => {
  await lab.open("lab add node a --labels=disk=ssd --taints=gpu=a:NoSchedule\n");
  const attempts: [string, Record<string, string>, string][] = [
    ["+ Node", { Zone: "west europe" }, "not a valid value"],
    ["+ Node", { Labels: "my key=1" }, "not a valid key"],
    ["+ Node", { Name: "a" }, "already a node"],
    ["+ taint", { Key: "gpu", Value: "b" }, "already has the taint gpu=a:NoSchedule"],
    ["+ label", { Key: "disk", Value: "hdd" }, "already has the label disk=ssd"],
  ];
  for (const [form, fields, message] of attempts) {
    await lab.page.keyboard.press("Escape");
    await lab.button(form).click();
    for (const [name, value] of Object.entries(fields)) await lab.dialog.getByLabel(name, { exact: true }).fill(value);
    await lab.page.keyboard.press("Enter");
    await expect(lab.dialog.getByRole("alert")).toContainText(message);
    await expect(lab.dialog).not.toContainText(/regex|overwrite/);
  }
  await lab.press("Replace that label");
  await expect(lab.card("a")).toContainText("disk=hdd");
});

test("a double click removes one taint, and still steps the clock twice", async ({ lab }) => {
  await lab.open("lab add node a --taints=one:NoSchedule,two:NoSchedule\n");
  const crosses = lab.card("a").getByRole("button", { name: /^Remove taint/ });
  await crosses.first().dblclick({ delay: 150 });
  await lab.button("+1 s").dblclick();
  await expect(lab.clock).toHaveText("0:02");
  await expect(crosses).toHaveCount(1);
});

test("the focus stays near a fix or a cross that has gone", async ({ lab, page }) => {
  await lab.open();
  await lab.tab("trainer.yaml");
  await lab.problems.getByRole("button", { name: /^Match/ }).press("Enter");
  await expect(lab.editor).toContainText("value: a100");
  await expect(page.locator(".files:focus-within")).toHaveCount(1);
  await lab.button("Remove taint gpu=a100:NoSchedule").press("Enter");
  await expect(lab.card("worker-gpu")).toBeFocused();
  await lab.button("Dismiss the hint").or(lab.button("Undo")).first().press("Enter");
  await lab.settled();
  await expect(page.locator("body")).not.toBeFocused();
});
