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

test("a stalled rollout is listed, explained, copied and cured by its tried fix", async ({ lab, page }) => {
  await lab.open(`lab add node only --capacity=cpu=4
kubectl create deployment web --image=app:1
kubectl set resources deployment/web --requests=cpu=3
sleep 60
kubectl set image deployment/web app=app:2
sleep 30
`);
  const why = await lab.tab("Why");
  await why.getByRole("list", { name: "All that is wrong" }).getByRole("button", { name: "deployment/web" }).click();
  await expect(why).toContainText("maxUnavailable");
  await lab.press("Copy");
  await expect(lab.button("Copied")).toBeVisible();
  const lines = (await lab.clipboard()).split("\n");
  expect(lines.length).toBeLessThanOrEqual(3);
  expect(lines.join()).toContain("maxUnavailable");

  const fix = why.getByRole("group", { name: "Fixes" }).getByRole("button").first();
  await fix.click();
  await expect(lab.output).toContainText("kubectl patch");
  await lab.press("Undo");
  await expect(lab.output).not.toContainText("kubectl patch");
  await fix.click();
  await lab.run("sleep 60");
  await lab.run("kubectl rollout status deployment/web");
  await expect(lab.output).toContainText("successfully rolled out");
  await lab.press("Clear the selection");
  await expect(page.getByRole("list", { name: "All that is wrong" })).toHaveCount(0);
});

test("a tie shows its odds, and leads on to the node", async ({ lab }) => {
  await lab.open("lab add node a\nlab add node b\nlab add node c\nkubectl run solo --image=app\nsleep 5\n");
  await lab.pods().click();
  const why = await lab.tab("Why");
  await expect(why).toContainText("1 in 3");
  await why.getByRole("button", { name: /^node\// }).click();
  await expect(why).toContainText(/drain.*solo|solo.*drain/s);
});
