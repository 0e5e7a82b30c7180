/** The engine in Chromium against the command line, on the same scripts and in turn. */

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { test } from "../browser/support/fixtures";
import { ROOT } from "../browser/support/paths";
import { median, report, WORKLOADS } from "./measure";

const RUNS = 7;

/** Runs each script that it is sent on a new cluster, and answers with the milliseconds that took. */
const workerSource = (site: string) => `
  import start, { Simulation } from "${site}engine.js";
  const started = start({ module_or_path: "${site}engine_bg.wasm" });
  onmessage = async ({ data }) => {
    await started;
    const before = performance.now();
    const simulation = new Simulation("0");
    simulation.run(data);
    postMessage(performance.now() - before);
    simulation.free();
  };`;

function nativeTime(path: string): number {
  const before = performance.now();
  execFileSync(join(ROOT, "target/release/schedlab"), ["run", path], { stdio: "ignore" });
  return performance.now() - before;
}

for (const path of WORKLOADS) {
  test(`the engine on ${path}`, async ({ page, host }) => {
    const [site, script] = [await host(join(ROOT, "target/bindings")), await readFile(path, "utf8")];
    await page.goto(`${site}engine.js`);
    const worker = await page.evaluateHandle((source) => {
      return new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
    }, workerSource(site));
    const browserTime = () =>
      worker.evaluate((worker, script) => {
        worker.postMessage(script);
        return new Promise<number>((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
      }, script);

    const [inBrowser, native] = [[], []] as [number[], number[]];
    for (let run = 0; run < RUNS; run += 1) {
      inBrowser.push(await browserTime());
      // The browser goes on optimising in the background, which would slow the other side.
      await page.waitForTimeout(1000);
      native.push(nativeTime(path));
    }
    const against = (time = 0) => `${time.toFixed(0)} ms, ${(time / median(native)).toFixed(1)}× native`;
    report(`${basename(path)}: engine in Chromium, median of ${RUNS}`, against(median(inBrowser)));
    report(`${basename(path)}: its first run, with compilation`, against(inBrowser[0]));
  });
}
