/** What is private reaches a link or embed code only if the sender knows. */

import { spawnSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CLOUD_DUMP } from "./support/cloud";
import { expect, test } from "./support/fixtures";
import { CLI } from "./support/paths";
import { applied, scriptOf } from "./support/scenarios";

const SECRET = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {password: PLANTED_db}\n";

test("a dump that was dropped and applied is cut down in the link and the embed, unless it is kept", async ({
  lab,
}) => {
  await lab.open("");
  await lab.drop("dump.yaml", CLOUD_DUMP);
  await expect(lab.button("Import it")).toBeVisible();
  await lab.press("Apply now");
  await lab.button("Share").click();
  await expect(lab.dialog).toContainText("The dump in dump.yaml is cut down");
  const link = async () => scriptOf(await lab.dialog.getByLabel("Link").inputValue());
  expect(await link()).not.toContain("PLANTED_");
  expect(await lab.downloaded(() => lab.button("Download the script").click())).not.toContain("PLANTED_");
  await lab.dialog.getByLabel("Keep the dump whole").check();
  await expect.poll(link).toContain("PLANTED_db");
  await lab.press("Close");

  await lab.button("Embed").click();
  await lab.dialog.getByRole("radio", { name: "Element" }).check();
  await expect(lab.dialog.getByLabel("Code to paste")).toHaveValue(/kind: Node/);
  await expect(lab.dialog.getByLabel("Code to paste")).not.toHaveValue(/PLANTED_/);
});

test("the sender is told when cutting a dump down changes the outcome, and the link opens cleanly", async ({
  lab,
  visitor,
}) => {
  const pod = `apiVersion: v1
kind: Pod
metadata: {name: batch, uid: 1-2}
spec: {restartPolicy: Never, containers: [{name: a, image: b, command: [sleep, "600"]}]}
`;
  await lab.open(`lab add node a\n${applied("saved.yaml", pod)}sleep 60\n`);
  await lab.button("Share").click();
  await expect(lab.dialog.getByRole("alert")).toContainText("the outcome differs");
  await visitor.visit(await lab.dialog.getByLabel("Link").inputValue());
  await expect(visitor.pods("a")).toContainText("Completed");
  await expect(visitor.root.getByRole("alert")).toHaveCount(0);
});

test("any other Secret is named before anything is copied, and can be left out", async ({ lab }) => {
  await lab.open(`${applied("db.yaml", SECRET)}kubectl run web --image=web --env=TOKEN=PLANTED_token\n`);
  await lab.button("Share").click();
  await expect(lab.dialog).toContainText("can read Secret db in db.yaml, environment value TOKEN in line 8");
  await expect(lab.dialog).not.toContainText("Link copied");
  await lab.dialog.getByLabel("Leave these values out").check();
  await expect.poll(async () => scriptOf(await lab.dialog.getByLabel("Link").inputValue())).not.toContain("PLANTED_");
  await lab.press("Copy link");
  await expect(lab.dialog).toContainText("Link copied");
  expect(scriptOf(await lab.clipboard())).toMatch(/name: db.*--env=TOKEN=\n/s);
});

for (const script of ["lab import dmup.yaml", "lab import '*.yaml'", "lab import dump.yaml"]) {
  test(`the command line cuts down every dump in a folder, with the script ${script}`, async ({ scratch }) => {
    for (const name of ["dump.yaml", "second.yaml"]) await writeFile(join(scratch, name), CLOUD_DUMP);
    const link = (...flags: string[]) =>
      spawnSync(CLI, ["link", ...flags, "-f", scratch, "-"], { input: script, encoding: "utf8" });
    const { stdout, stderr } = link();
    expect(scriptOf(stdout)).not.toContain("PLANTED_");
    expect(stderr).toMatch(/`dump.yaml` comes from a real cluster.*`second.yaml` comes from/s);
    expect(scriptOf(link("--keep-dumps").stdout)).toContain("PLANTED_db");
  });
}
