/** Pods that a controller could not create. */

import { expect, test } from "./support/fixtures";
import { applied, deployment } from "./support/scenarios";

test("a rollout that a quota stalls shows its missing pod, until the quota has room", async ({ lab }) => {
  await lab.open(`lab add node worker-1 worker-2
kubectl create quota size --hard=pods=2
${applied("web.yaml", deployment("web", 2))}sleep 10
`);
  const tray = lab.card("Pending");
  await expect(tray).toContainText("No pod is waiting");
  const before = await lab.pods().allTextContents();

  await lab.run("kubectl set image deployment/web main=nginx:2");
  await lab.run("sleep 30");
  await expect(tray).toContainText("deployment/web: 1 pod missing");
  await expect(tray).toContainText("exceeded quota: size, requested: pods=1, used: pods=2, limited: pods=2");
  await expect(tray).not.toContainText("No pod is waiting");
  await expect(lab.pods()).toHaveText(before);

  await lab.run("kubectl delete quota size");
  await lab.run("sleep 120");
  await expect(tray).not.toContainText("missing");
  await expect(lab.pods()).toHaveText([/Running/, /Running/]);
  expect(before).not.toContain(await lab.pods().first().textContent());
});
