import { expect, test } from "./support/fixtures";

const NODES = `lab add node small
lab add node large --capacity=cpu=16,memory=64Gi
`;

test("the bin packing starter sends a pod to the node that it fills most", async ({ lab }) => {
  await lab.open(NODES);
  await lab.choose("New file", "Scheduler: bin packing");
  await expect(lab.editor).toContainText("MostAllocated");
  await lab.press("Apply now");
  await expect(lab.output).toContainText("lab set scheduler -f bin-packing.yaml");
  await lab.run("kubectl run web --image=nginx");
  await expect(lab.pods("small")).toContainText("web");
});

test("the second scheduler takes only the pods that name it", async ({ lab }) => {
  await lab.open(NODES);
  await lab.choose("New file", "Scheduler: a second one");
  await expect(lab.editor).toContainText("packer");
  await lab.press("Apply now");
  await lab.run(`kubectl run packed --image=nginx --overrides='{"spec": {"schedulerName": "packer"}}'`);
  await lab.run("kubectl run usual --image=nginx");
  await expect(lab.pods("small")).toContainText("packed");
  await expect(lab.pods("large")).toContainText("usual");
});

test("a faulty configuration shows its fault in the editor, and is refused at its line", async ({ lab }) => {
  await lab.open(NODES);
  await lab.write(`apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
percentageOfNodesToScore: 101
`);
  await expect(lab.problems).toContainText("not in valid range [0-100]");
  await lab.press("Apply now");
  await expect(lab.output).toContainText(/at \S+\.yaml:3:1/);
});
