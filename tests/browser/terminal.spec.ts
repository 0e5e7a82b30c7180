import { expect, test } from "./support/fixtures";
import { COUNTDOWN, deployment } from "./support/scenarios";

const TUTORIAL = `$ kubectl taint nodes node1 key1=value1:NoSchedule
$ cat <<EOF | kubectl apply -f -
apiVersion: v1
kind: Pod
metadata:
  name: nginx
spec:
  containers:
  - name: nginx
    image: nginx
EOF
$ k get pods \\
    -o wide
`;

test("a tutorial's commands can be pasted whole, prompts and all", async ({ lab }) => {
  await lab.open("lab add node node1\n");
  await lab.paste(lab.prompt, TUTORIAL);
  await lab.prompt.press("Enter");
  await expect(lab.output).toContainText("node/node1 tainted");
  await expect(lab.output).toContainText("pod/nginx created");
  await expect(lab.output).toContainText(/nginx +0\/1 +Pending/);
  await expect(lab.pods("Pending")).toContainText("nginx");
});

test("get -w prints changes while the clock plays, until Ctrl-C", async ({ lab }) => {
  await lab.open(COUNTDOWN);
  await lab.run("kubectl get pods -o wide -w");
  await expect(lab.output).not.toContainText("Terminating");
  await lab.root.getByLabel("Speed").selectOption("300");
  await lab.button("Play").click();
  await expect(lab.output).toContainText(/Terminating.*worker-1/);
  await expect(lab.output).toContainText(/Running.*worker-2/);

  await lab.press("Pause");
  await lab.prompt.press("Control+c");
  await expect(lab.root.getByRole("list", { name: "Blocked commands" }).getByRole("listitem")).toHaveCount(0);
  expect(await lab.script()).toMatch(/^timeout [\d.]+ kubectl get pods -o wide -w$/m);
});

test("Tab completes verbs and names, and the arrow keys go through the history", async ({ lab }) => {
  await lab.open("lab add node alpha beta\n");
  await lab.prompt.fill("kubectl cord");
  await lab.prompt.press("Tab");
  await expect(lab.prompt).toHaveValue("kubectl cordon ");
  await lab.prompt.pressSequentially("b");
  await lab.prompt.press("Tab");
  await expect(lab.prompt).toHaveValue("kubectl cordon beta ");
  await lab.prompt.press("Enter");
  await expect(lab.card("beta")).toContainText("Cordoned");
  await lab.prompt.press("ArrowUp");
  await expect(lab.prompt).toHaveValue(/^kubectl cordon beta/);
});

test("the Script tab opens at the end, follows each click, and runs what is typed into it", async ({ lab }) => {
  await lab.open("# A long preamble.\n".repeat(200) + COUNTDOWN);
  const script = (await lab.tab("Script")).getByRole("textbox");
  await expect(script.getByText("kubectl taint node worker-1")).toBeInViewport();
  await lab.choose("Actions for worker-2", "Cordon");
  await expect(script.getByText("kubectl cordon worker-2")).toBeInViewport();

  await script.press("ControlOrMeta+End");
  await script.pressSequentially("lab add node typed");
  await lab.press("Run this script");
  await expect(lab.card("typed")).toBeVisible();
});

test("Ctrl-C on a pasted get -w runs the rest of the paste, before any later command", async ({ lab }) => {
  await lab.open("lab add node a\n");
  await lab.run("kubectl get pods -w\nkubectl cordon a");
  await lab.prompt.press("Control+c");
  await expect(lab.card("a")).toContainText("Cordoned");
  await lab.run("kubectl uncordon a");
  expect(await lab.script()).toMatch(/get pods -w\nkubectl cordon a\nkubectl uncordon a\n$/);
});

test("a pasted kubectl edit opens the editor, and the rest waits at the prompt", async ({ lab, page }) => {
  await lab.open("");
  await lab.run("lab add node a\nkubectl edit node a\nkubectl get nodes");
  await expect(page.getByRole("tab", { name: "kubectl-edit-node-a.yaml", selected: true })).toBeVisible();
  await expect(lab.prompt).toHaveValue("kubectl get nodes");
});

const TRANSCRIPTS = {
  "user@host prompts": "ana@laptop:~$ kubectl cordon a\nnode/a cordoned\nana@laptop:~$ kubectl cordon b",
  "root's prompts": "# kubectl cordon a\nnode/a cordoned\n# kubectl cordon b",
  "its first prompt missed": "kubectl cordon a\nnode/a cordoned\n$ kubectl cordon b",
  "a clear in it": "kubectl cordon a\nclear\nkubectl cordon b",
  "a command that has no prompt": "$ kubectl cordon a\nkubectl cordon b",
};

test("a paste runs whatever its prompts are like", async ({ lab }) => {
  await lab.open("lab add node a b\n");
  for (const [name, text] of Object.entries(TRANSCRIPTS)) {
    await lab.run(text);
    expect(await lab.script(), name).toBe("lab add node a b\nkubectl cordon a\nkubectl cordon b\n");
    await lab.press("Undo");
  }
  await lab.run("$ kubectl cordon a\nhelm install web");
  await expect(lab.root.getByRole("alert")).toContainText("was not run: helm install web");
});

test("a command reads a file as its tab shows it", async ({ lab, page }) => {
  await lab.open("lab add node a\n");
  await lab.drop("app.yaml", deployment("app", 1));
  await expect(page.getByRole("tab", { name: "app.yaml edited" })).toBeVisible();
  await lab.run("kubectl apply -f app.yaml");
  await expect(lab.pods("a")).toContainText("app-");
  await expect(page.getByRole("tab", { name: "app.yaml", exact: true })).toBeVisible();
});
