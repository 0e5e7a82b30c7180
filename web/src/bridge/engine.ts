/** The page's line to the engine's worker. The worker holds nothing that the page cannot send again. */

import type { Incoming, Outgoing, Request, Response } from "../worker";
import { starter, wholeEngine } from "./engine-modules";

interface Question {
  resolve(response: Response): void;
  reject(sentence: string): void;
}

let worker: Worker | undefined;
let whole: WebAssembly.Module | undefined;
const unanswered: Question[] = [];

/** Answers come in the order of the requests. A crash rejects all that wait, and the next request starts afresh. */
export async function ask(request: Request): Promise<Response> {
  if (!worker) {
    const { module } = await starter();
    // An earlier request may have been waiting too.
    if (!worker) {
      worker = startWorker();
      send(whole ? { whole } : { starter: module });
    }
  }
  send(request);
  return new Promise((resolve, reject) => unanswered.push({ resolve, reject }));
}

/** Fetches the rest of the engine, and has the worker go on with that. */
export async function completeEngine(): Promise<void> {
  whole = await wholeEngine();
  send({ whole });
}

function send(message: Incoming): void {
  worker?.postMessage(message);
}

function startWorker(): Worker {
  const started = new Worker(new URL("../worker.ts", import.meta.url), { type: "module" });
  const stop = (sentence: string) => {
    if (worker !== started) return;
    started.onmessage = null;
    started.terminate();
    worker = undefined;
    for (const question of unanswered.splice(0)) question.reject(sentence);
  };
  started.onmessage = ({ data }: MessageEvent<Outgoing>) => {
    if (data instanceof Uint8Array) unanswered.shift()?.resolve(data);
    else completeEngine().catch((error: Error) => stop(error.message));
  };
  started.onerror = (event) => {
    event.preventDefault();
    // Only a script that failed to load gives an event with no message.
    stop(
      event.message
        ? `The engine stopped (${event.message}).`
        : "The engine's script could not be downloaded. Check the connection.",
    );
  };
  return started;
}
