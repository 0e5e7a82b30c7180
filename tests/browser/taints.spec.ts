import { expect, test } from "./support/fixtures";
import { applied, COUNTDOWN, deployment, TOLERATES_MAINTENANCE_FOR_30S } from "./support/scenarios";

test("a typed Deployment counts down, is evicted and replaced, and a link shares the moment", async ({
  lab,
  visitor,
}) => {
  await lab.open("lab add node worker-1\n");
  await lab.write(deployment("api", 1, TOLERATES_MAINTENANCE_FOR_30S));
  await lab.press("Apply now");
  await lab.stepUntil(lab.pods("worker-1").filter({ hasText: "Running" }));
  const original = String(await lab.pods("worker-1").filter({ hasText: /^api-/ }).locator(".pod-name").textContent());
  await lab.button("+ Node").click();
  await lab.press("Add node");

  await lab.card("worker-1").getByRole("button", { name: "+ taint" }).click();
  await lab.dialog.getByLabel("Key").fill("maintenance");
  await lab.dialog.getByRole("radio", { name: "NoExecute" }).check();
  await lab.press("Add taint");
  await expect(lab.output).toContainText("kubectl taint node worker-1 maintenance:NoExecute");
  await expect(lab.pods("worker-1")).toContainText("30s");

  // The toleration would let the replacement onto the same node.
  await lab.choose("Actions for worker-1", "Cordon");
  await lab.press("+1 s");
  await expect(lab.pods("worker-1")).toContainText("29s");
  await lab.stepUntil(lab.pods("worker-1").filter({ hasText: "Terminating" }));
  await expect(lab.clock).toHaveText("0:32");
  await lab.stepUntil(lab.pods("worker-2").filter({ hasText: "Running" }));
  await expect(lab.pods("worker-1")).toHaveCount(0);
  await expect(lab.pods("worker-2")).not.toContainText(original);

  await lab.timeline.fill("20");
  await expect(lab.pods("worker-1")).toContainText(original);
  await expect(lab.pods("worker-1")).toContainText("12s");
  await expect(lab.pods("worker-2")).toHaveCount(0);

  await visitor.visit(await lab.share());
  expect(await visitor.state()).toEqual(await lab.state());
  await expect(visitor.button("Play")).toBeVisible();
});

test("on a first visit, one click leads to a countdown and an eviction", async ({ lab }) => {
  await lab.open();
  const doomed = String(await lab.pods("worker-1").filter({ hasText: /^api-/ }).locator(".pod-name").textContent());
  await lab.button("Try it").click();
  await expect(lab.pods().filter({ hasText: doomed })).toContainText(/\d+s/);
  await expect(lab.pods().filter({ hasText: doomed })).toHaveCount(0, { timeout: 90_000 });
  await expect(lab.pods().filter({ hasText: /api-.*Running/ })).toHaveCount(2);
});

test("dragging the timeline scrubs both ways", async ({ lab, page }) => {
  await lab.open(`${COUNTDOWN}sleep 50\n`);
  const track = await lab.timeline.boundingBox();
  if (!track) throw new Error("The timeline is not drawn.");
  const middle = track.y + track.height / 2;
  await page.mouse.move(track.x + track.width / 2, middle);
  await page.mouse.down();
  await page.mouse.move(track.x, middle, { steps: 5 });
  await expect(lab.clock).toHaveText("0:00");
  await expect(lab.pods("worker-1")).toHaveCount(1);
  await page.mouse.move(track.x + track.width, middle, { steps: 5 });
  await page.mouse.up();
  await expect(lab.pods("worker-2")).toContainText("Running");
});

test("removing the taint cancels the countdown, and undo and redo go through both states", async ({ lab }) => {
  await lab.open(COUNTDOWN);
  await lab.press("Remove taint maintenance:NoExecute");
  await expect(lab.pods("worker-1")).not.toContainText("30s");
  await lab.press("Undo");
  await expect(lab.pods("worker-1")).toContainText("30s");
  await lab.press("Redo");
  await expect(lab.pods("worker-1")).not.toContainText("30s");
});

test("replaying with an edit changes the past", async ({ lab }) => {
  await lab.open(COUNTDOWN);
  await lab.write(deployment("api", 1, TOLERATES_MAINTENANCE_FOR_30S.replace("30", "45")));
  await lab.press("Replay with this edit");
  await expect(lab.pods("worker-1")).toContainText("45s");
  await expect(lab.clock).toHaveText("0:10");
});

test("an edit to an immutable field is refused, and can be forced", async ({ lab, page }) => {
  const pod = (node: string) => `apiVersion: v1
kind: Pod
metadata: {name: solo}
spec:
  nodeSelector: {kubernetes.io/hostname: ${node}}
  containers: [{name: main, image: nginx}]
`;
  await lab.open(`lab add node worker-1 worker-2\n${applied("solo.yaml", pod("worker-1"))}sleep 5\n`);
  await lab.write(pod("worker-2"));
  await lab.press("Apply now");
  await expect(page.getByRole("alert")).toContainText("pod updates may not change fields");
  await page
    .getByRole("alert")
    .getByRole("button", { name: /replace/i })
    .click();
  await lab.stepUntil(lab.pods("worker-2"));
});

test("broken YAML gives its place and cause, and changes neither the cluster nor the text", async ({ lab }) => {
  await lab.open(COUNTDOWN);
  const before = await lab.state();
  const broken = deployment("api", 3).replace("  replicas: 3", "  replicas: 3: 4");
  await lab.write(broken);
  await expect(lab.problems).toContainText(/Line 5, column \d+/);
  await lab.press("Apply now");
  expect(await lab.state()).toEqual(before);
  await expect(lab.editor).toContainText("replicas: 3: 4");
});

test("a mistyped command gets a suggestion, and changes neither the cluster nor the text", async ({ lab }) => {
  await lab.open(COUNTDOWN);
  const before = await lab.state();
  await lab.run("kubctl get pods");
  await expect(lab.root.getByRole("alert")).toContainText(/kubctl.*did you mean.*kubectl/is);
  await expect(lab.prompt).toHaveValue("kubctl get pods");
  expect(await lab.state()).toEqual(before);
  expect(await lab.script()).toBe(COUNTDOWN);
});
