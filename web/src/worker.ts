/**
 * The engine's thread. It is sent compiled modules, and requests, which it answers in order.
 *
 * It may begin with the starter. When that traps, it asks for the whole engine, and gives it the same requests again.
 */

import * as starter from "#bindings/engine.js";
import * as whole from "#bindings/engine.js?again";

export type Request = Parameters<typeof starter.handle>[0];
export type Response = ReturnType<typeof starter.handle>;
export type Incoming = Request | { starter: WebAssembly.Module } | { whole: WebAssembly.Module };
export type Outgoing = Response | "needs the whole engine";

/** A longer past would take too long to go through again. */
const MOST_FOR_STARTER = 500;

let engine: Pick<typeof starter, "handle"> | undefined;
const waiting: Request[] = [];
const answeredByStarter: Request[] = [];

function send(message: Outgoing): void {
  postMessage(message);
}

function tryStarter(request: Request): Response | undefined {
  if (answeredByStarter.length >= MOST_FOR_STARTER) return undefined;
  try {
    const response = starter.handle(request);
    answeredByStarter.push(request);
    return response;
  } catch {
    // If the fault is a real one, the whole engine will meet it too.
    return undefined;
  }
}

function receive(message: Incoming): void {
  if ("length" in message) {
    waiting.push(message);
  } else if ("starter" in message) {
    starter.initSync({ module: message.starter });
    engine = starter;
  } else if (engine !== whole) {
    whole.initSync({ module: message.whole });
    engine = whole;
    for (const request of answeredByStarter.splice(0)) whole.handle(request);
  }
  while (engine && waiting[0]) {
    const response = engine === whole ? whole.handle(waiting[0]) : tryStarter(waiting[0]);
    if (response) waiting.shift();
    else engine = undefined;
    send(response ?? "needs the whole engine");
  }
}

addEventListener("message", ({ data }) => receive(data));
