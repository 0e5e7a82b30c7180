import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./support/fixtures";
import type { Playground } from "./support/playground";
import { deployment } from "./support/scenarios";

const ONE_NODE = "lab add node worker-1\n";

const DUMP = `apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: prod-1, labels: {kubernetes.io/hostname: prod-1}}
  status:
    capacity: {cpu: "2", memory: 8Gi, pods: "110"}
    allocatable: {cpu: "2", memory: 8Gi, pods: "110"}
    conditions: [{type: Ready, status: "True"}]
- apiVersion: v1
  kind: Pod
  metadata: {name: database, namespace: default}
  spec:
    nodeName: prod-1
    containers:
    - name: main
      image: postgres
      env: [{name: PASSWORD, value: hunter2}]
      resources: {requests: {cpu: 1500m}}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True"}]
- apiVersion: v1
  kind: Pod
  metadata: {name: report, namespace: default}
  spec:
    containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
  status: {phase: Pending}
`;

async function pick(lab: Playground, path: string, openChooser: () => Promise<void>): Promise<void> {
  const [chooser] = await Promise.all([lab.page.waitForEvent("filechooser"), openChooser()]);
  await chooser.setFiles(path);
}

test("damage from copying is named, and one click repairs it", async ({ lab }) => {
  await lab.open(ONE_NODE);
  await lab.write(deployment("web", 1).replaceAll("\n  ", "\n\u00a0\u00a0"));
  await expect(lab.problems).toContainText(/non-breaking space/i);
  await lab.problems.getByRole("button", { name: /^Replace/ }).click();
  await expect(lab.problems.getByRole("listitem")).toHaveCount(0);
  await lab.press("Apply now");
  await expect(lab.pods("worker-1")).toContainText("web-");
});

test("advice spots a toleration that nearly matches, and its fix gets the pod scheduled", async ({ lab }) => {
  await lab.open("lab add node gpu-1 --taints=gpu=a100:NoSchedule\n");
  await lab.write(`# Ünïcödé and 🚀 come before the fix, whose offsets count UTF-16 units.
${deployment("trainer", 1, "tolerations: [{key: gpu, value: A100, effect: NoSchedule}]")}`);
  await lab.problems.getByRole("button", { name: /a100/ }).first().click();
  await expect(lab.editor).toContainText("{key: gpu, value: a100, effect: NoSchedule}");
  await lab.press("Apply now");
  await expect(lab.pods("gpu-1")).toContainText("trainer-");
});

test("the editor completes a field's name, and explains one on hover", async ({ lab, page }) => {
  await lab.open(ONE_NODE);
  await lab.write(`${deployment("web", 1)}      `);
  await lab.editor.pressSequentially("tolera");
  await page.getByRole("option", { name: /^tolerations/ }).click();
  await expect(lab.editor).toContainText("tolerations");
  await lab.editor.getByText("replicas").hover();
  await expect(page.locator(".cm-explanation")).toContainText(/pods/i);
});

test("completion follows a word that is typed while the engine is busy", async ({ lab, page }) => {
  await lab.open(ONE_NODE);
  const requests = await page.evaluateHandle(() => {
    const post = Worker.prototype.postMessage;
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (message) {
      held.push(() => post.call(this, message));
    };
    const release = () => {
      Worker.prototype.postMessage = post;
      for (const send of held) send();
    };
    return { held, release };
  });
  await lab.write(`${deployment("web", 1)}      `);
  // These ask for a check, a view, and the completions at a place where no word has begun.
  await expect.poll(() => requests.evaluate(({ held }) => held.length)).toBeGreaterThanOrEqual(3);
  await lab.editor.pressSequentially("tolera");
  await requests.evaluate(({ release }) => release());
  await expect(page.getByRole("option", { name: /^tolerations/ })).toBeVisible();
});

test("an imported cluster keeps its pods in place, explains the Pending one, and holds no secret", async ({
  lab,
  scratch,
}) => {
  await writeFile(join(scratch, "cluster.yaml"), DUMP);
  await lab.open();
  await lab.button("Import").click();
  await pick(lab, join(scratch, "cluster.yaml"), () => lab.button("Choose a file…").click());
  await expect(lab.pods("prod-1")).toContainText("database");
  await lab.pods("Pending").click();
  await expect(await lab.tab("Why")).toContainText(/cpu/i);

  const script = await lab.script();
  expect(script).toContain("database");
  expect(script).not.toContain("hunter2");
});

const NON_LATIN = `# Планировщик 调度器\n${deployment("web", 1)}`;
const WAYS_OF_SAVING = {
  "with CRLF and a byte order mark": Buffer.from(`\ufeff${NON_LATIN.replaceAll("\n", "\r\n")}`),
  "as PowerShell's UTF-16": Buffer.from(`\ufeff${NON_LATIN.replaceAll("\n", "\r\n")}`, "utf16le"),
};

for (const [way, bytes] of Object.entries(WAYS_OF_SAVING)) {
  test(`a file saved ${way} reads as a clean one`, async ({ lab, scratch }) => {
    await writeFile(join(scratch, "web.yaml"), bytes);
    await lab.open(ONE_NODE);
    await pick(lab, join(scratch, "web.yaml"), () => lab.choose("New file", "Open files…"));
    await expect(lab.editor).toContainText("Планировщик 调度器");
    expect(await lab.downloaded(() => lab.choose("File actions", "Download web.yaml"))).toBe(NON_LATIN);
  });
}

test("a file dropped on the editor opens in a tab of its own", async ({ lab, page }) => {
  await lab.open(ONE_NODE);
  await lab.drop("dropped.yaml", deployment("dropped", 1));
  await expect(page.getByRole("tab", { name: "dropped.yaml", selected: true })).toBeVisible();
  await lab.press("Apply now");
  await expect(lab.pods("worker-1")).toContainText("dropped-");
});

test("a file over the page's limit is refused by name", async ({ lab, scratch }) => {
  await writeFile(join(scratch, "huge.yaml"), Buffer.alloc(32 * 2 ** 20 + 1, "#"));
  await lab.open(ONE_NODE);
  await pick(lab, join(scratch, "huge.yaml"), () => lab.choose("New file", "Open files…"));
  await expect(lab.root.getByRole("alert")).toContainText(/huge\.yaml.*32 MiB/);
});

test("indentation that is partly lost is repaired in one click", async ({ lab }) => {
  await lab.open(ONE_NODE);
  await lab.write(deployment("web", 1).replaceAll(/^ {3,}/gm, "  "));
  await lab.problems.getByRole("button", { name: /^Restore the indentation/ }).click();
  await expect(lab.problems.getByRole("listitem")).toHaveCount(0);
  await lab.press("Apply now");
  await expect(lab.pods("worker-1")).toContainText("web-");
});

test("of two readings of lost indentation, the likely one comes first and names its field", async ({ lab }) => {
  await lab.open(ONE_NODE);
  await lab.write(
    "apiVersion: v1\nkind: Pod\nmetadata:\nname: web\nlabels:\napp: web\nnamespace: default\nspec:\ncontainers:\n- name: web\nimage: nginx\n",
  );
  await expect(lab.problems.getByRole("button", { name: /^Restore/ })).toContainText([
    "namespace (line 7) under metadata",
    "namespace (line 7) under labels",
  ]);
});
