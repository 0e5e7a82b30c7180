import { expect, test } from "./support/fixtures";
import { applied, deployment } from "./support/scenarios";

const PICKY_POD = `apiVersion: v1
kind: Pod
metadata: {name: trainer}
spec:
  containers:
  - name: main
    image: nginx
    resources: {requests: {cpu: 2}}
  nodeSelector: {disk: ssd}
`;

const NOWHERE_TO_GO = `lab add node tainted --labels=disk=ssd --taints=gpu=a100:NoSchedule
lab add node small --capacity=cpu=1
${applied("trainer.yaml", PICKY_POD)}${applied("web.yaml", deployment("web", 1))}sleep 5
`;

test("a Pending pod's explanation gives every reason on every node", async ({ lab }) => {
  await lab.open(NOWHERE_TO_GO);
  await lab.pods("Pending").click();
  const why = await lab.tab("Why");
  await expect(why).toContainText(/closest.*tainted/i);
  await expect(why.getByRole("row", { name: /^tainted/ })).toContainText("gpu=a100:NoSchedule");
  await expect(why.getByRole("row", { name: /^small/ })).toContainText("disk");
  await expect(why.getByRole("row", { name: /^small/ })).toContainText(/cpu/i);
  await expect(lab.card("tainted").getByRole("img", { name: "not tolerated" })).toBeVisible();
});

test("a reason leads to its line of YAML, in whichever file", async ({ lab, page }) => {
  await lab.open(NOWHERE_TO_GO);
  await page.getByRole("tab", { name: "web.yaml" }).click();
  await lab.pods("Pending").click();
  await page
    .getByRole("row", { name: /^small/ })
    .getByRole("button", { name: "trainer.yaml line 9" })
    .click();
  await expect(lab.editor).toBeFocused();
  await expect(lab.editor.locator(".cm-activeLine")).toContainText("nodeSelector: {disk: ssd}");
});

test("typing a draft shows where its pods could go", async ({ lab, page }) => {
  await lab.open("lab add node plain\nlab add node fast --labels=disk=ssd\n");
  await lab.write(PICKY_POD);
  await expect(page.getByText("Fits 1 of 2 nodes")).toBeVisible();
  await expect(lab.card("plain")).toContainText("disk");
  await expect(lab.pods()).toHaveCount(0);
});

test("a pod of higher priority preempts another, which says who removed it", async ({ lab }) => {
  const hungry = (name: string, priorityClass: string) => `apiVersion: v1
kind: Pod
metadata: {name: ${name}}
spec:
  priorityClassName: ${priorityClass}
  containers: [{name: main, image: nginx, resources: {requests: {cpu: 3}}}]
`;
  await lab.open(`lab add node worker-1
kubectl create priorityclass low --value=1
kubectl create priorityclass high --value=1000
${applied("batch.yaml", hungry("batch", "low"))}sleep 5
`);
  await lab.pods("worker-1").click();
  await lab.write(hungry("urgent", "high"));
  await lab.press("Apply now");
  await expect(lab.pods("worker-1")).toContainText("Terminating");
  await expect(lab.pods("Pending")).toContainText("urgent");

  await lab.stepUntil(lab.pods("worker-1").filter({ hasText: "urgent" }));
  await expect(lab.pods()).toHaveCount(1);
  await expect(await lab.tab("Why")).toContainText(/preempt.*urgent|urgent.*preempt/is);
  await expect(await lab.tab("Events")).toContainText("Preempted");
});
