/** A tab that plays an eviction loop for a simulated day, at the highest speed. */

import { test } from "../browser/support/fixtures";
import { applied, deployment } from "../browser/support/scenarios";
import { latency, report, summary } from "./measure";

const DAY = 86_400;

test("a day of an eviction loop", async ({ lab, page }) => {
  const loop = deployment("loop", 3, "tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 5}]");
  await lab.open(`lab add node worker-1 worker-2 --taints=maintenance:NoExecute\n${applied("loop.yaml", loop)}`);
  const memory = await page.workers()[0]?.evaluateHandle(() => {
    // The bindings ask for the buffer again each time that the memory has grown.
    const memory = { bytes: 0 };
    const buffer = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer")?.get;
    Object.defineProperty(WebAssembly.Memory.prototype, "buffer", {
      get() {
        memory.bytes = buffer?.call(this).byteLength;
        return buffer?.call(this);
      },
    });
    return memory;
  });
  await lab.root.getByLabel("Speed").selectOption("300");
  await lab.button("Play").click();

  const clicks = [];
  for (let hour = 1; hour <= 24; hour += 1) {
    const isPast = (end: number) => Number(document.querySelector<HTMLInputElement>("[type=range]")?.value) >= end;
    await page.waitForFunction(isPast, (hour * DAY) / 24, { polling: 500, timeout: 0 });
    const card = lab.card("worker-1").locator(".chips");
    await lab.button("Actions for worker-1").click();
    clicks.push(await latency(card, "click", () => page.getByRole("menuitem", { name: /cordon/i }).click()));
    const bytes = await memory?.evaluate(({ bytes }) => bytes);
    if (hour % 6 === 0) report(`Eviction loop: the engine's memory after ${hour} h`, `${(bytes ?? 0) >> 20} MiB`);
  }
  report("Eviction loop: click to redraw, once an hour", summary(clicks));

  await lab.press("Pause");
  // Checkpoints thin out with their distance from the cursor, so long jumps into unvisited hours are the slowest.
  const seeks = [];
  for (const hour of [2.5, 20.5, 6.5, 16.5, 0.5, 23.5, 11.5]) {
    seeks.push(await latency(lab.clock, "input", () => lab.timeline.fill(String((hour * DAY) / 24))));
    await lab.settled();
  }
  report("Eviction loop: seek across hours", summary(seeks));
});
