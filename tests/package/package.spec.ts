/** The packed npm package, installed outside the checkout. */

import { execFile } from "node:child_process";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "vite";
import type * as Api from "../../npm/src/types";
import { expect, test } from "../browser/support/fixtures";
import { CLI, PACKAGES, ROOT } from "../browser/support/paths";

const run = promisify(execFile);

const SCRIPT = "lab add node a\nkubectl run web --image=nginx\n";

/** Makes `folder` a project that depends on the package, and loads the package as Node does from there. */
async function install(folder: string): Promise<(options?: Api.SimulationOptions) => Promise<Api.Simulation>> {
  const tarball = (await readdir(PACKAGES)).find((name) => /^schedlab-\d.*\.tgz$/.test(name));
  await writeFile(join(folder, "package.json"), '{"type": "module", "private": true}');
  await run("npm", ["install", "--offline", "--no-audit", join(PACKAGES, String(tarball))], { cwd: folder });
  await writeFile(join(folder, "entry.mjs"), 'export * from "schedlab";');
  return (await import(join(folder, "entry.mjs"))).createSimulation;
}

test("the example in the package's README runs in Node, and passes the type checker", async ({ scratch }) => {
  await install(scratch);
  const readme = await readFile(join(scratch, "node_modules/schedlab/README.md"), "utf8");
  const example = String(/```js\n(.*?)```/s.exec(readme)?.[1]);
  await writeFile(join(scratch, "example.js"), example);
  const { stdout } = await run(process.execPath, ["example.js"], { cwd: scratch });
  expect(stdout).toMatch(/^a node.kubernetes.io\/unreachable:NoExecute\n`web` /);

  const typed = example.replace("pod.eviction.", "pod.eviction?.");
  await writeFile(join(scratch, "typed.ts"), `${typed}// @ts-expect-error\nsimulation.step("1");\n`);
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.ts"];
  await run(join(ROOT, "node_modules/.bin/tsc"), options, { cwd: scratch });
});

test("a bundler builds a page that runs the engine, beside the site's files", async ({ page, host, scratch }) => {
  await install(scratch);
  await writeFile(join(scratch, "index.html"), '<script type="module" src="./main.js"></script>');
  await writeFile(
    join(scratch, "main.js"),
    `import { createSimulation } from "schedlab";
     const simulation = await createSimulation();
     simulation.run(${JSON.stringify(SCRIPT)});
     simulation.step(2);
     document.body.textContent = simulation.pods().map((pod) => pod.status + " on " + pod.node);`,
  );
  await build({ root: scratch, configFile: false, logLevel: "error" });
  await page.goto(await host(join(scratch, "dist")));
  await expect(page.locator("body")).toHaveText("Running on a");
  const site = await readdir(join(scratch, "node_modules/schedlab/site"));
  expect(site).toEqual(expect.arrayContaining(["index.html", "embed.js"]));
});

test("bad input throws an error that says why, and changes nothing", async ({ scratch }) => {
  const createSimulation = await install(scratch);
  await expect(createSimulation({ seed: 2 ** 60 })).rejects.toThrow("as a string");
  await expect(createSimulation({ seed: "-1" })).rejects.toThrow("whole number");

  const simulation = await createSimulation({ seed: "18446744073709551615" });
  simulation.run(SCRIPT);
  const before = simulation.pods();
  expect(() => simulation.run("echo a\nkubeclt get pods")).toThrow("line 2, column 1");
  expect(() => simulation.run("kubectl delete pod web\nkubectl get pods -w")).toThrow("for ever");
  expect(() => simulation.run(7 as unknown as string)).toThrow("must be a string");
  expect(() => simulation.step(Number.NaN)).toThrow("seconds");
  expect(() => simulation.step(1e30)).toThrow("limit");
  expect(() => simulation.why("web'\nkubectl delete pod 'web")).toThrow("not found");
  expect([simulation.time, simulation.pods()]).toEqual([0, before]);

  simulation.step(0.25);
  expect(simulation.time).toBe(0.25);
  expect(simulation.why("web").feasible).toEqual(["a"]);
});

test("the memory of a simulation that was disposed of is used again", async ({ scratch }) => {
  await install(scratch);
  // The loop never yields, so the garbage collector's finalizers cannot free anything.
  await writeFile(
    join(scratch, "loop.js"),
    `import { createSimulation } from "schedlab";
     const { instantiate } = WebAssembly;
     let memory;
     WebAssembly.instantiate = async (...given) => {
       const result = await instantiate(...given);
       // Node has a module of its own, which it has compiled beforehand.
       memory = result.instance?.exports.memory ?? memory;
       return result;
     };
     const growth = async (end) => {
       const before = memory?.buffer.byteLength;
       for (let round = 0; round < 60; round += 1) {
         const simulation = await createSimulation();
         simulation.run("lab add node a b c\\nkubectl create deployment web --image=web --replicas=200\\nsleep 5");
         end(simulation);
       }
       return memory.buffer.byteLength - before;
     };
     await growth((simulation) => simulation.dispose());
     const ends = [(it) => it.dispose(), (it) => it[Symbol.dispose](), () => {}];
     for (const end of ends) console.log(String(await growth(end)));`,
  );
  const { stdout } = await run(process.execPath, ["loop.js"], { cwd: scratch });
  const [disposed, bySymbol, kept] = stdout.split("\n").map(Number);
  expect(Math.max(Number(disposed), Number(bySymbol))).toBeLessThan(1 << 20);
  expect(kept).toBeGreaterThan(10 << 20);
});

test("a simulation that was disposed of says so, and `using` passes the type checker", async ({ scratch }) => {
  const createSimulation = await install(scratch);
  const [simulation, other] = [await createSimulation(), await createSimulation()];
  simulation.dispose();
  simulation.dispose();
  const { run: runScript, step, pods, why } = simulation;
  for (const use of [() => runScript("ls"), step, pods, () => why("web"), () => simulation.time]) {
    expect(use).toThrow("disposed of");
  }
  expect(other.run(SCRIPT)).toHaveLength(2);

  const source = 'import { createSimulation } from "schedlab";\nusing simulation = await createSimulation();\n';
  await writeFile(join(scratch, "using.ts"), source);
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "esnext", "using.ts"];
  await run(join(ROOT, "node_modules/.bin/tsc"), options, { cwd: scratch });
});

test("the work limit names the option that raises it", async ({ scratch }) => {
  const createSimulation = await install(scratch);
  await expect(createSimulation({ workLimit: 0.5 })).rejects.toThrow("whole number");
  const script = `cat > a <<EOF\n${"x".repeat(1 << 20)}\nEOF\nfor i in $(seq 550); do cat a > /dev/null; done`;
  const usual = await createSimulation();
  expect(() => usual.run(script)).toThrow("`workLimit: 10`");
  expect((await createSimulation({ workLimit: 10 })).run(script)).toHaveLength(2);
});

test("WebAssembly and the native binary print the same for every conformance case", async ({ scratch }) => {
  // It runs every case twice on each release, which takes minutes.
  test.setTimeout(900_000);
  const createSimulation = await install(scratch);
  const cases = join(ROOT, "tests/conformance");
  const scripts = (await readdir(cases, { recursive: true })).filter((name) => name.endsWith(".sh")).sort();
  expect(scripts.length).toBeGreaterThan(50);
  for (const [index, name] of scripts.entries()) {
    const seed = ["0", "1", "18446744073709551615"][index % 3];
    const path = join(cases, name);
    const recording = JSON.parse(await readFile(path.replace(/sh$/, "json"), "utf8"));
    for (const kubernetes of ["1.34", ...Object.keys(recording.releases ?? {})]) {
      const flags = ["--json", `--seed=${seed}`, `--kubernetes=${kubernetes}`];
      const { stdout } = await run(CLI, ["run", ...flags, path], { maxBuffer: 1 << 26 });
      const native = stdout.trimEnd().split("\n");
      const results = (await createSimulation({ seed, kubernetes })).run(await readFile(path, "utf8"));
      expect(results, `${name} on ${kubernetes}`).toEqual(native.map((line) => JSON.parse(line)));
    }
  }
});

test("the option sets the release, unless the first command names one", async ({ scratch }) => {
  const createSimulation = await install(scratch);
  await expect(createSimulation({ kubernetes: "1.20" })).rejects.toThrow("The releases are");
  const version = (simulation: Api.Simulation) => simulation.run("kubectl version")[0]?.stdout;
  expect(version(await createSimulation({ kubernetes: "1.36" }))).toContain("v1.36.");

  const simulation = await createSimulation({ kubernetes: "1.36" });
  simulation.run("lab use kubernetes 1.35");
  expect(() => simulation.run("lab use kubernetes 1.33")).toThrow("first command");
  expect(version(simulation)).toContain("v1.35.");
});
