import { expect, test } from "./support/fixtures";
import { applied, deployment } from "./support/scenarios";

/** Two pods on worker-1, and an empty worker-2. */
const WEB = `lab add node worker-1
${applied("web.yaml", deployment("web", 2))}lab add node worker-2
sleep 10
`;

test("a node that is cut off turns NotReady, is tainted, and loses its pods to replacements", async ({ lab }) => {
  await lab.open(WEB);
  await lab.choose("Actions for worker-1", "Cut off");
  const card = lab.card("worker-1");
  await expect(card.getByRole("list", { name: "Stages of the failure" })).toContainText(/NotReady in \d+ s/);

  await lab.stepUntil(card.getByRole("button", { name: "Remove taint node.kubernetes.io/unreachable:NoExecute" }));
  await expect(card.getByRole("img", { name: "NotReady" })).toBeVisible();
  await expect(lab.pods("worker-1").first()).toContainText("300s");

  await lab.stepUntil(lab.pods("worker-2").filter({ hasText: "Running" }));
  await expect(lab.clock).toHaveText(/^[56]:\d\d$/);
  await expect(lab.pods("worker-2")).toHaveCount(2);
  await expect(lab.pods("worker-1")).toContainText(["Terminating", "Terminating"]);

  await lab.choose("Actions for worker-1", "Reconnect");
  await lab.run("sleep 15");
  await expect(lab.pods("worker-1")).toHaveCount(0);
});

test("a budget blocks a drain until the user relaxes it, and the script replays that", async ({ lab, visitor }) => {
  await lab.open(`${WEB}kubectl create poddisruptionbudget guard --selector=app=web --min-available=2\n`);
  await lab.choose("Actions for worker-1", "Drain");
  const blocked = lab.root.getByRole("list", { name: "Blocked commands" });
  await expect(blocked).toContainText(/budget|guard/);
  await lab.run("sleep 60");
  await expect(lab.pods("worker-1")).toContainText(["Running", "Running"]);

  await lab.run(`kubectl patch pdb guard -p '{"spec":{"minAvailable":1}}'`);
  await lab.stepUntil(lab.output.getByText("node/worker-1 drained"));
  await expect(lab.pods("worker-1")).toHaveCount(0);
  await expect(lab.pods("worker-2")).toHaveCount(2);
  await expect(blocked.getByRole("listitem")).toHaveCount(0);

  expect(await lab.script()).toMatch(/^kubectl drain worker-1 .*&$/m);
  await visitor.visit(await lab.share());
  expect(await visitor.state()).toEqual(await lab.state());
});

test("clicking the pod timeline moves the clock", async ({ lab }) => {
  await lab.open(`${WEB}lab stop node worker-1\nsleep 400\n`);
  const lanes = (await lab.tab("Pod timeline")).getByRole("group", { name: "Pod lanes" });
  await expect(lanes.getByRole("button", { name: /^web-/ })).toHaveCount(4);
  await lanes
    .getByRole("img", { name: /Terminating/ })
    .first()
    .click();
  await expect(lab.clock).not.toHaveText("6:50");
  await expect(lab.pods("worker-1")).toContainText(["Terminating", "Terminating"]);
});
