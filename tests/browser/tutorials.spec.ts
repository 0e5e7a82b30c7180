import { expect, test } from "./support/fixtures";

const POD = `apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
  - name: web
    image: nginx
`;

test("vi opens a new tab or the file's own, and the rest of the paste runs", async ({ lab, page }) => {
  await lab.open("lab add node a\nkubectl run old --image=nginx --dry-run=client -o yaml > old.yaml\n");
  await lab.run("$ vi web.yaml\n$ kubectl cordon a");
  await expect(page.getByRole("tab", { name: /^web.yaml/, selected: true })).toBeVisible();
  await expect(lab.card("a")).toContainText("Cordoned");
  await lab.paste(lab.editor, POD);

  await lab.run("nano old.yaml");
  await expect(lab.editor).toContainText("name: old");
  await lab.run("vim web.yaml");
  await expect(lab.editor).toContainText("name: web");
  await lab.run("kubectl apply -f web.yaml");
  await expect(lab.output).toContainText("pod/web created");
  expect(await lab.script()).not.toMatch(/^(vim?|nano) /m);
});

test("an address opens an empty tab beside a link, and is never fetched", async ({ lab, page }) => {
  const address = "https://example.test/examples/web.yaml?note=<b>x</b>";
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  await lab.open("lab add node a\n");
  await lab.run(`kubectl apply -f '${address}'`);
  await expect(page.getByRole("tab", { name: /^web.yaml/, selected: true })).toBeVisible();
  const link = page.getByRole("link", { name: address });
  await expect(link).toHaveAttribute("href", address);
  await expect(link).toHaveAttribute("rel", "noopener noreferrer");

  await lab.paste(lab.editor, POD);
  await expect(link).toHaveCount(0);
  await lab.run(`kubectl apply -f '${address}'`);
  await expect(lab.output).toContainText("pod/web created");
  expect(requested.filter((url) => url.includes("example.test"))).toEqual([]);
});

test("what needs a real node names its counterpart, and the rest of the paste runs", async ({ lab }) => {
  await lab.open("lab add node node01\n");
  await lab.run(`controlplane $ ssh node01
node01 $ sudo systemctl stop kubelet
node01 $ echo > /etc/kubernetes/manifests/web.yaml
node01 $ exit
controlplane $ kubectl get nodes -o json | jq '.items[].metadata.name'
controlplane $ kubectl get nodes | awk '{print $2}'
controlplane $ kubectl cordon node01`);
  for (const text of [
    "lab stop node node01",
    "To stop a kubelet",
    "lab add static-pod NODE -f /etc/kubernetes/manifests/web.yaml",
    "-o jsonpath='{.items[*].metadata.name}'",
    "cut -d' ' -f2",
    "node/node01 cordoned",
  ]) {
    await expect(lab.output).toContainText(text);
  }
});
