/** Claims, and the places that their volumes tie pods to. */

import { expect, test } from "./support/fixtures";
import { applied } from "./support/scenarios";

const ZONES = `lab add node east --labels=topology.kubernetes.io/zone=a
lab add node west --labels=topology.kubernetes.io/zone=b
`;

const ZONAL_CLASS = `apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: zonal}
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
`;

function database(replicas: number, claimSpec = ""): string {
  return `apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: ${replicas}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: main, image: postgres}]
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, ${claimSpec}}
`;
}

test("a StatefulSet's pod waits for its lost zone, and returns with it", async ({ lab }) => {
  const objects = applied("class.yaml", ZONAL_CLASS) + applied("db.yaml", database(1, "storageClassName: zonal"));
  await lab.open(`${ZONES}kubectl cordon west\n${objects}sleep 20\nkubectl uncordon west\n`);
  await expect(lab.pods("east")).toHaveAccessibleName("db-0 Running; 1 volume, tied to zone a");
  await lab.pods("east").click();
  const why = await lab.tab("Why");
  await expect(why.getByRole("list", { name: "Volumes" })).toHaveText("data-db-0: Bound, class zonal, tied to zone a");

  await lab.choose("Actions for east", "Cut off zone a");
  await lab.run("sleep 400");
  await expect(lab.pods("east")).toContainText("Terminating");
  await lab.run("kubectl delete pod db-0 --force");
  await expect(lab.pods("Pending")).toContainText("0 of 2 nodes fit");
  await expect(lab.pods("west")).toHaveCount(0);
  await expect(why.getByRole("row", { name: /^west/ })).toContainText(/data-db-0.*zone a/);

  await lab.choose("Actions for east", "Reconnect zone a");
  await lab.run("sleep 60");
  await expect(lab.pods("east")).toContainText("Running");
});

test("one click gives a claim with no class a default one, and the script has the command", async ({ lab }) => {
  await lab.open(`${ZONES}${applied("db.yaml", database(1))}sleep 5\n`);
  await expect(lab.card("Pending")).toContainText("names no class");
  await lab.press("Add a default StorageClass");
  await expect(lab.button("Add a default StorageClass")).toHaveCount(0);
  await lab.run("sleep 60");
  await expect(lab.pods()).toHaveAccessibleName(/^db-0 Running; 1 volume, tied to zone [ab]$/);
  expect(await lab.script()).toContain('storageclass.kubernetes.io/is-default-class: "true"');
});

test("a class that exists is offered as the default", async ({ lab }) => {
  await lab.open(`${ZONES}${applied("class.yaml", ZONAL_CLASS)}${applied("db.yaml", database(1))}sleep 5\n`);
  await lab.pods("Pending").click();
  const why = await lab.tab("Why");
  await why.getByRole("button", { name: "Make zonal the default class" }).click();
  await lab.settled();
  await lab.run("sleep 60");
  await expect(why.getByRole("list", { name: "Volumes" })).toContainText("Bound, class zonal");
});
