/** The page's line to the engine's worker. The worker holds nothing that the page cannot send again. */

import engineAddress from "#bindings/engine_bg.wasm?url";
import { Problem } from "../problem";
import { compile } from "../wasm";
import type { Request, Response } from "../worker";

interface Question {
  resolve(response: Response): void;
  reject(problem: Problem): void;
}

/** It is compiled once and kept, so that a restart need not download it again. */
export const engine = compile(engineAddress);

let worker: Worker | undefined;
const unanswered: Question[] = [];

/** Answers come in the order of the requests. A crash rejects all that wait, and the next request starts afresh. */
export async function ask(request: Request): Promise<Response> {
  const module = await engine;
  worker ??= startWorker(module);
  worker.postMessage(request);
  return new Promise((resolve, reject) => unanswered.push({ resolve, reject }));
}

function startWorker(module: WebAssembly.Module): Worker {
  const started = new Worker(new URL("../worker.ts", import.meta.url), { type: "module" });
  const stop = (problem: Problem) => {
    if (worker !== started) return;
    started.onmessage = null;
    started.terminate();
    worker = undefined;
    for (const question of unanswered.splice(0)) question.reject(problem);
  };
  started.onmessage = ({ data }: MessageEvent<Response>) => unanswered.shift()?.resolve(data);
  started.onerror = (event) => {
    event.preventDefault();
    // Only a script that failed to load gives an event with no message.
    stop(event.message ? new Problem("engine-stopped", "", event.message) : new Problem("engine-offline"));
  };
  started.postMessage(module);
  return started;
}
