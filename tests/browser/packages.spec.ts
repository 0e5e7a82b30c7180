import { execFile } from "node:child_process";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "./support/fixtures";
import { PACKAGES, ROOT } from "./support/paths";
import { Playground } from "./support/playground";
import { COUNTDOWN } from "./support/scenarios";

const run = promisify(execFile);

test("the site's tarball runs a scenario outside the checkout", async ({ page, host, scratch }) => {
  const [tarball] = (await readdir(PACKAGES)).filter((name) => name.startsWith("schedlab-site-"));
  await run("tar", ["-xzf", join(PACKAGES, String(tarball)), "-C", scratch]);

  const lab = new Playground(page, `${await host(scratch)}schedlab/`);
  await lab.open(COUNTDOWN);
  await expect(lab.pods("worker-1")).toContainText("30s");
  await lab.stepUntil(lab.pods("worker-2"));
});

test("the command line installs from a git URL without Node, and runs a scenario", async ({ scratch }) => {
  test.setTimeout(900_000);
  const work = join(ROOT, "target/install-test");

  // A repository of the working tree, so that changes that are not yet committed are tested too.
  const repository = join(work, "repository.git");
  await run("git", ["init", "--bare", repository]);
  const git = (...words: string[]) =>
    run("git", ["--git-dir", repository, "--work-tree", ".", ...words], { cwd: ROOT });
  await git("add", "--all");
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  await git(...identity, "commit", "--quiet", "--no-gpg-sign", "--no-verify", "--allow-empty", "--message=Snapshot");

  const withoutNode = join(scratch, "without-node");
  await mkdir(withoutNode);
  for (const name of ["node", "npm", "npx"]) {
    await writeFile(join(withoutNode, name), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
  }
  // It builds with one job, to leave a core for the tests that run beside it.
  const install = ["install", "--locked", "--git", pathToFileURL(repository).href, "schedlab"];
  await run("cargo", [...install, "--debug", "--jobs=1", "--root", scratch, "--target-dir", join(work, "build")], {
    cwd: scratch,
    env: { ...process.env, PATH: withoutNode + delimiter + process.env.PATH },
  });
  expect(await readdir(join(work, "build"))).not.toContain("wasm32-unknown-unknown");

  await writeFile(join(scratch, "scenario.sh"), `${COUNTDOWN}sleep 40\nkubectl get pods -o wide\n`);
  const { stdout } = await run(join(scratch, "bin/schedlab"), ["run", "scenario.sh"], { cwd: scratch });
  expect(stdout).toMatch(/^api-\S+ +1\/1 +Running .* worker-2/m);
});
