/** What an import assumes, and where it disagrees. */

import { expect, test } from "./support/fixtures";

const DUMP = `apiVersion: v1
kind: Node
metadata: {name: a}
status: {allocatable: {cpu: 4, memory: 8Gi, pods: 110}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: kafka-0
  ownerReferences: [{apiVersion: example.com/v1, kind: Broker, name: kafka, uid: k, controller: true}]
spec: {nodeName: a, nodeSelector: {disk: ssd}, containers: [{name: main, image: kafka}]}
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
`;

test("the report opens from the notice, and later from the menu", async ({ lab }) => {
  await lab.open();
  await lab.press("Import");
  await expect(lab.dialog).toContainText("pv,pvc,quota");
  await lab.dialog.getByLabel("YAML or JSON").fill(DUMP);
  await lab.press("Import pasted text");
  await expect(lab.page.getByRole("alert")).toContainText(/disagrees.*assumed/);
  await lab.press("Read the report");
  await expect(lab.dialog.getByRole("listitem").filter({ hasText: /kafka-0.*disk/ })).toBeVisible();
  await expect(lab.dialog.getByRole("listitem").filter({ hasText: "Broker" })).toBeVisible();
  const report = await lab.dialog.textContent();

  await lab.press("Close");
  await lab.choose("More", "Import report…");
  await expect(lab.dialog).toHaveText(String(report));
});
