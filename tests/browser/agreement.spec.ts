/** Every panel agrees with the cluster. */

import { CLOUD_DUMP } from "./support/cloud";
import { expect, test } from "./support/fixtures";
import { applied, COUNTDOWN, deployment, TOLERATES_MAINTENANCE_FOR_30S } from "./support/scenarios";

test("the editor's warnings, fixes and fit follow Undo and Redo", async ({ lab, page }) => {
  await lab.open();
  await lab.taint("worker-1", "maintenance", "NoExecute");
  await lab.taint("worker-2", "other");
  const expectEditor = async (fit: number, fixes: number) => {
    await expect(page.getByText(`Fits ${fit} of 4 nodes`)).toBeVisible();
    await expect(lab.problems.getByRole("button", { name: /^Add/ })).toHaveCount(fixes);
  };
  await expectEditor(2, 1);
  await lab.press("Undo");
  await lab.press("Undo");
  await expectEditor(3, 0);
  await lab.press("Redo");
  await expectEditor(3, 1);
});

test("Why's line links count the lines that a draft has added", async ({ lab, page }) => {
  await lab.open();
  await lab.tab("trainer.yaml");
  await lab.editor.press("ControlOrMeta+Home");
  await page.keyboard.insertText("# One.\n# Two.\n");
  await lab.pods("Pending").click();
  await lab.button("trainer.yaml line 9").first().click();
  await expect(lab.editor.locator(".cm-activeLine")).toContainText("key: gpu");
});

test("a fix from the Advice tab is made in the draft too, which keeps its other changes", async ({ lab, page }) => {
  await lab.open();
  await lab.tab("trainer.yaml");
  await lab.editor.press("ControlOrMeta+Home");
  await page.keyboard.insertText("# Mine.\n");
  await (await lab.tab("Advice")).getByRole("button", { name: /a100/ }).first().click();
  await expect(lab.editor).toContainText(/# Mine\..*value: a100/s);
  await lab.press("Undo");
  await expect(lab.editor).toContainText(/# Mine\..*value: A100/s);
});

test("the clock pauses on a whole second, and a countdown reads as still to come", async ({ lab }) => {
  await lab.open(COUNTDOWN);
  await lab.button("Play").click();
  await expect(lab.clock).not.toHaveText("0:10");
  await lab.press("Pause");
  expect(await lab.share()).toMatch(/&t=\d+000&/);

  await lab.open(COUNTDOWN.replace("sleep 10", "sleep 10.5"));
  await expect(lab.pods("worker-1")).toContainText("eviction due at 0:40");
  await lab.timeline.fill("40");
  await expect(lab.pods("worker-1")).toContainText("eviction due within 1 s");
});

test("during a search the tray still counts the Pending pods", async ({ lab }) => {
  await lab.open("kubectl create deployment web --image=web --replicas=300\n");
  await lab.nodes.getByLabel("Search").fill("nothing");
  await expect(lab.card("Pending")).toHaveText(/^Pending ?The search finds 0 of 300 pods\.$/);
});

test("a drain's output keeps its order and wraps, and ends with its success", async ({ lab }) => {
  await lab.open(`lab add node a\n${applied("web.yaml", deployment("web", 1))}lab add node b
kubectl create pdb guard --selector=app=web --min-available=1
kubectl run stray --image=nginx --overrides='{"spec":{"nodeName":"a"}}'
sleep 5
kubectl drain a --force &
sleep 2
kubectl delete pdb guard
sleep 20
lab why ${"x".repeat(200)}
kubectl describe nodes | grep -i e | head -3
echo ${"word ".repeat(80)}
`);
  await expect(lab.output).toContainText(/a cordoned\s*Warning.*evicting.*will retry.*evicted\s*node\/a drained/s);
  await expect(lab.output.locator(".entry", { hasText: "drain a" }).locator(".failed")).toHaveCount(0);
  const terminal = lab.root.getByRole("tabpanel", { name: "Terminal" });
  expect(await terminal.evaluate((panel) => panel.scrollWidth - panel.clientWidth)).toBe(0);
});

test("Why follows the workload through Replay with this edit, and through its Undo", async ({ lab, page }) => {
  await lab.open(COUNTDOWN);
  await lab.pods("worker-1").click();
  await lab.write(deployment("api", 1, TOLERATES_MAINTENANCE_FOR_30S.replace("30", "45")));
  await lab.press("Replay with this edit");
  await expect(page.getByRole("tabpanel", { name: "Why" })).toContainText("evicted at 0:55");
  await lab.press("Undo");
  await expect(page.getByRole("tabpanel", { name: "Why" })).toContainText("evicted at 0:40");
});

test("removing a taint is not marked as adding one", async ({ lab, page }) => {
  await lab.open(`${COUNTDOWN}sleep 5\n`);
  await lab.press("Remove taint maintenance:NoExecute");
  await expect(page.locator(".track .dot.command[title='0:15 untaint worker-1']")).toHaveCount(1);
  await expect(page.locator(".track .dot.tainting")).toHaveCount(1);
});

test("an import has no false errors, and Apply now applies what was changed in it", async ({ lab, page }) => {
  await lab.open("");
  await lab.import(CLOUD_DUMP);
  await lab.pods().filter({ hasText: "checkout" }).first().click();
  await page.getByRole("tab", { name: "checkout.shop.replicaset.yaml" }).click();
  await expect(lab.editor).toContainText("name: checkout");
  const text = await lab.downloaded(() => lab.choose("File actions", "Download checkout.shop.replicaset.yaml"));
  await expect(lab.problems).not.toContainText("uid");

  await lab.editor.press("ControlOrMeta+a");
  await lab.paste(lab.editor, text.replace("replicas: 6", "replicas: 7"));
  await lab.press("Apply now");
  await expect(lab.output).toContainText("replicaset.apps/checkout replaced");
  await expect(lab.pods()).toHaveCount(31);
});
