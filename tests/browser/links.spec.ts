import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./support/fixtures";
import { CLI } from "./support/paths";
import { COUNTDOWN, fragmentOf } from "./support/scenarios";

test("a link from the command line opens with the pod names that the command line prints", async ({
  lab,
  site,
  scratch,
}) => {
  const script = join(scratch, "scenario.sh");
  await writeFile(script, `${COUNTDOWN}kubectl get pods -o name\n`);
  const schedlab = (...words: string[]) => execFileSync(CLI, [...words, "--seed=7", script], { encoding: "utf8" });
  const name = /^pod\/(api-\S+)$/m.exec(schedlab("run"))?.[1];

  await lab.visit(schedlab("link", "--base", site, "--at", "25").trim());
  await expect(lab.clock).toHaveText("0:25");
  await expect(lab.pods("worker-1")).toContainText(String(name));
  await expect(lab.root.getByRole("alert")).toHaveCount(0);
});

test("a link that was cut off says so, and leaves saved work in place", async ({ lab, site }) => {
  await lab.open();
  await lab.run("lab add node mine");
  await lab.visit(site + fragmentOf(COUNTDOWN).slice(0, -20));
  await expect(lab.root.getByRole("alert")).toContainText(/cut off/i);
  await expect(lab.card("mine")).toBeVisible();
});

test("a link whose outcome has changed still opens, and says so", async ({ lab }) => {
  await lab.open(COUNTDOWN);
  const link = await lab.share();
  await lab.visit(link.replace("seed=0", "seed=1").replace(/engine=\d+/, "engine=0"));
  await expect(lab.root.getByRole("alert")).toContainText("different outcome");
  await expect(lab.pods("worker-1")).toContainText("30s");
});

test("a compression bomb in a link is refused, with the limit", async ({ lab }) => {
  await lab.open("#".repeat(50 * 2 ** 20));
  await expect(lab.root.getByRole("alert")).toContainText("4 MiB");
});

test("a scenario too long for chat tools gets a warning and a download", async ({ lab }) => {
  const noise = Array.from({ length: 100 }, (_, line) => `# ${createHash("sha256").update(`${line}`).digest("hex")}\n`);
  const script = noise.join("") + COUNTDOWN;
  await lab.open(script);
  await lab.button("Share").click();
  await expect(lab.dialog.getByRole("alert")).toContainText("chat tools");
  expect(await lab.downloaded(() => lab.button("Download the script").click())).toBe(script);
});
