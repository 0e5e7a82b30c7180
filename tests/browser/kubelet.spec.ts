/** What a pod's menu declares: faulty images, and the use of memory. */

import { expect, test } from "./support/fixtures";
import type { Playground } from "./support/playground";
import { applied, deployment } from "./support/scenarios";

const WEB = `lab add node small --capacity=memory=4Gi
${applied("web.yaml", deployment("web", 1))}lab add node spare
sleep 5
`;

async function markImage(lab: Playground, behaviour: string): Promise<void> {
  await lab.press("Pod actions");
  await lab.dialog.getByRole("group", { name: "Image nginx" }).getByRole("menuitemradio", { name: behaviour }).click();
  await lab.settled();
}

test("a pod that takes its node's memory is evicted, and the timeline tells that from a taint", async ({ lab }) => {
  await lab.open(WEB);
  await lab.pods("small").click();
  await lab.choose("Pod actions", "Set memory use…");
  await lab.dialog.getByLabel("Memory").fill("plenty");
  await lab.press("Set memory use");
  await expect(lab.dialog.getByRole("alert")).toContainText("not an amount of memory");
  await lab.dialog.getByLabel("Memory").fill("4Gi");
  await lab.press("Set memory use");
  await lab.run("sleep 20");
  await expect(lab.pods("small")).toContainText("Evicted for memory");
  await expect(lab.card("small")).toContainText("memory-pressure");
  await expect(lab.pods("spare")).toContainText("Running");
  await expect(await lab.tab("Why")).toContainText("node-pressure eviction, not a taint's");

  await lab.run("kubectl taint node spare maintenance:NoExecute");
  await lab.run("sleep 5");
  await expect(lab.root.getByTitle("0:10 memory-pressure eviction").first()).toBeVisible();
  await expect(lab.root.getByTitle("0:25 eviction").first()).toBeVisible();
  const lanes = await lab.tab("Pod timeline");
  await expect(lanes.getByTitle(/on small.*by its kubelet, for memory pressure/)).toHaveCount(1);
  await expect(lanes.getByTitle(/on spare.*for a NoExecute taint/)).toHaveCount(1);
});

test("a pod's menu makes its image crash, recover, never be ready and fail to pull", async ({ lab }) => {
  await lab.open(WEB);
  await lab.pods().click();
  await markImage(lab, "Crashes");
  await lab.run("sleep 60");
  await expect(lab.pods()).toContainText(/CrashLoopBackOff, \d restarts/);
  await markImage(lab, "Healthy");
  await lab.run("sleep 60");
  await expect(lab.pods()).toHaveAccessibleName(/ Running$/);
  await markImage(lab, "Never ready");
  await expect(lab.pods()).toContainText("Running, not ready");
  await markImage(lab, "Fails to pull");
  await lab.choose("Pod actions", "Delete pod");
  await lab.run("sleep 60");
  await expect(lab.pods()).toContainText("ImagePullBackOff");
  expect(await lab.script()).toContain("lab set image nginx pull-error");
});
