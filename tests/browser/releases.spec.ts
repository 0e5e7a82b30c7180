/** Choosing the Kubernetes release and its feature gates. */

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./support/fixtures";
import { goal, panel, runNext } from "./support/lessons";
import { DIST } from "./support/paths";
import { type Playground, View } from "./support/playground";
import { applied, deployment } from "./support/scenarios";

const GATE = "TaintTolerationComparisonOperators";

function pod(name: string, requests: string, node = ""): string {
  const container = `{name: main, image: nginx, resources: {requests: {${requests}}}}`;
  const spec = `{nodeName: "${node}", containers: [${container}]}`;
  return applied(`${name}.yaml`, `apiVersion: v1\nkind: Pod\nmetadata: {name: ${name}}\nspec: ${spec}\n`);
}

/** For `cache`, 1.34 prefers the node that ends up better balanced, and 1.36 the one whose balance improves. */
const BALANCE = `lab add node lopsided even
${pod("cruncher", "cpu: 2, memory: 160Mi", "lopsided")}
${pod("steady", "cpu: 1100m, memory: 4Gi", "even")}
${pod("cache", "cpu: 100m, memory: 2Gi")}
sleep 5
lab expect pod cache --on=even
`;

const notice = (lab: Playground) => lab.page.getByRole("alert");

test("on another release a pod lands elsewhere, Why gives the reason, and Undo takes it back", async ({ lab }) => {
  await lab.open(BALANCE);
  const before = await lab.state();
  await expect(lab.card("even")).toContainText("cache");
  await lab.press("Kubernetes 1.34");
  await expect(lab.dialog.getByRole("menuitemradio", { name: "1.37" })).toContainText("not yet checked");
  await lab.dialog.getByRole("menuitemradio", { name: "1.36" }).click();
  await expect(lab.card("lopsided")).toContainText("cache");
  await expect(notice(lab)).toContainText("pod/cache: 1 pod on lopsided, instead of 1 pod on even.");
  await expect(notice(lab)).toContainText("lab expect pod cache --on=even fails, instead of succeeding.");
  await lab.press("Why cache?");
  await expect(lab.root.getByRole("tabpanel", { name: "Why" })).toContainText(/lopsided.*[Bb]alance.*77/s);

  await lab.press("Undo");
  await expect(lab.button("Kubernetes 1.34")).toBeVisible();
  expect(await lab.state()).toEqual(before);
});

test("the first example is on 1.36, and the terminal changes that too", async ({ lab }) => {
  await lab.open();
  await expect(lab.button("Kubernetes 1.36")).toBeVisible();
  await lab.choose("More", "New scenario");
  await lab.run("lab use kubernetes 1.35");
  await expect(notice(lab)).toContainText("1.35 instead of 1.36. Nothing came out differently");
  await lab.choose("Kubernetes 1.35", "Feature gates…");
  await lab.dialog.getByRole("menuitemcheckbox", { name: GATE }).click();
  await expect(lab.button("Kubernetes 1.35, 1 gate set")).toBeVisible();
  expect(await lab.script()).toMatch(new RegExp(`^lab use kubernetes 1.35 --feature-gates=${GATE}=true\nlab add`));
});

test("the editor's error for Gt turns on its gate", async ({ lab }) => {
  await lab.open("lab use kubernetes 1.36\nlab add node good --taints=sla=950:NoExecute\n");
  const toleration = '{key: sla, operator: Gt, value: "900", effect: NoExecute, tolerationSeconds: 30}';
  await lab.write(deployment("api", 1, `tolerations: [${toleration}]`));
  await expect(lab.problems).toContainText(GATE);
  await expect(lab.page.getByText(/^Fits/)).toHaveCount(0);
  await lab.problems.getByRole("button", { name: `Turn on ${GATE}` }).click();
  await expect(lab.page.getByText("Fits 1 of 1 node")).toBeVisible();
  await expect(lab.button("Kubernetes 1.36, 1 gate set")).toBeVisible();
  await expect(lab.problems).not.toContainText(GATE);
  await lab.press("Apply now");
  await expect(lab.pods("good")).toContainText("30s");
});

test("the element's attribute sets the release, and the playground keeps it", async ({ lab, page, scratch, host }) => {
  const element = `<sched-lab kubernetes="1.36"><pre>${BALANCE}</pre></sched-lab>`;
  await writeFile(join(scratch, "index.html"), `<!doctype html><script src="${lab.site}embed.js"></script>${element}`);
  await page.goto(await host(scratch));
  const view = new View(page.locator("iframe").contentFrame());
  await expect(view.card("lopsided")).toContainText("cache");
  const link = view.root.getByRole("link", { name: "Open in the playground" });
  await expect(link).toHaveAttribute("href", /engine=/);
  await lab.visit(String(await link.getAttribute("href")));
  await expect(lab.button("Kubernetes 1.36")).toBeVisible();
  await expect(lab.card("lopsided")).toContainText("cache");
});

test("an import takes the release of its nodes, and says so", async ({ lab }) => {
  await lab.open();
  const status = "status: {nodeInfo: {kubeletVersion: v1.35.1}, allocatable: {cpu: 4, memory: 8Gi, pods: 110}}";
  await lab.press("Import");
  await lab.dialog.getByLabel("YAML or JSON").fill(`apiVersion: v1\nkind: Node\nmetadata: {name: a}\n${status}\n`);
  await lab.press("Import pasted text");
  await expect(notice(lab)).toContainText("Kubernetes 1.35");
  await expect(lab.button("Kubernetes 1.35")).toBeVisible();
});

test("work on a lesson that named no release stays whole, and on 1.34", async ({ lab, page }) => {
  const text = await readFile(join(DIST, "lessons/no-schedule.md"), "utf8");
  await page.route("**/no-schedule.md", (route) => route.fulfill({ body: text.replace(/^lab use .*\n/m, "") }));
  await lab.visit(`${lab.site}#lesson=no-schedule`);
  await panel(lab).getByRole("radio", { name: "It keeps running." }).check();
  await runNext(lab);
  const [state, script] = [await lab.state(), await lab.script()];

  await page.unrouteAll();
  await lab.reload();
  await expect(panel(lab)).toContainText("lab use kubernetes 1.36");
  await expect(panel(lab)).toContainText("You were right");
  await expect(lab.button("Kubernetes 1.34")).toBeVisible();
  expect([await lab.state(), await lab.script()]).toEqual([state, script]);
  await runNext(lab);
  await expect(goal(lab)).toHaveText("Not yet");

  await lab.press("Start over");
  await expect(lab.button("Kubernetes 1.36")).toBeVisible();
});
