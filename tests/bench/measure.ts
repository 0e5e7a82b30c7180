/** Stopwatches that run inside the browser, so that the time spent driving it is not counted. */

import { delimiter } from "node:path";
import type { Browser, Locator, Page } from "@playwright/test";

/** The large scripts to measure, which `SCHEDLAB_WORKLOADS` lists as PATH lists folders. */
export const WORKLOADS = process.env.SCHEDLAB_WORKLOADS?.split(delimiter) ?? [];

/** Milliseconds from the `eventType` event that `act` causes until `watched` has changed and been painted. */
export async function latency(watched: Locator, eventType: string, act: () => Promise<unknown>): Promise<number> {
  const stopwatch = await watched.evaluateHandle((element, eventType) => {
    const before = element.textContent;
    let start = 0;
    addEventListener(eventType, (event) => (start = event.timeStamp), { capture: true, once: true });
    const elapsed = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (element.textContent === before) return;
        observer.disconnect();
        // A task queued from an animation frame runs once that frame has been painted.
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      });
      observer.observe(element, { subtree: true, childList: true, characterData: true });
    });
    return { elapsed };
  }, eventType);
  await act();
  return stopwatch.evaluate(({ elapsed }) => elapsed);
}

/** The milliseconds that the engine's worker spends on requests during `act`. */
export async function engineTime(page: Page, act: () => Promise<unknown>): Promise<number> {
  const [worker] = page.workers();
  if (!worker) throw new Error("The engine's worker is not running.");
  const stopwatch = await worker.evaluateHandle(() => {
    const stopwatch = { start: 0, total: 0 };
    const answer = self.postMessage.bind(self);
    addEventListener("message", () => (stopwatch.start = performance.now()), { capture: true });
    self.postMessage = (message, options) => {
      stopwatch.total += performance.now() - stopwatch.start;
      answer(message, options as StructuredSerializeOptions);
    };
    return stopwatch;
  });
  await act();
  return stopwatch.evaluate(({ total }) => total);
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds. */
  dur?: number;
  args: { name?: string };
}

/** The length in milliseconds of every task on the page's main thread during `act`. */
export async function mainThreadTasks(browser: Browser, page: Page, act: () => Promise<unknown>): Promise<number[]> {
  // The Long Tasks API reports nothing under 50 ms, which is the very figure in question.
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await act();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const thread = (event: TraceEvent) => `${event.pid}/${event.tid}`;
  const mainThreads = new Set(events.filter((event) => event.args?.name === "CrRendererMain").map(thread));
  const tasks = events.filter((event) => event.name === "RunTask" && mainThreads.has(thread(event)));
  return tasks.map((task) => (task.dur ?? 0) / 1000);
}

/** Seconds before `end`, none twice in a row. Multiples of the golden ratio jump both ways, and spread evenly. */
export function scattered(count: number, end: number): number[] {
  const seconds = Array.from({ length: count }, (_, round) => Math.floor(((round * 0.618034) % 1) * end));
  return seconds.filter((second, index) => second !== seconds[index - 1]);
}

/** Prints one line of the results. */
export function report(measure: string, figure: string): void {
  console.log(`${measure.padEnd(56)} ${figure}`);
}

export function median(milliseconds: number[]): number {
  return milliseconds.toSorted((first, second) => first - second)[Math.floor(milliseconds.length / 2)] ?? Number.NaN;
}

export function summary(milliseconds: number[]): string {
  const worst = Math.max(...milliseconds);
  return `median ${median(milliseconds).toFixed(1)} ms, worst ${worst.toFixed(1)} ms of ${milliseconds.length}`;
}
