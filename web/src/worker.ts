/** The engine's thread. Its first message is the compiled module; each later one is a request, answered in order. */

import start, { handle } from "#bindings/engine.js";

export type Request = Parameters<typeof handle>[0];
export type Response = ReturnType<typeof handle>;

let started: Promise<unknown> | undefined;

async function receive(message: WebAssembly.Module | Request): Promise<void> {
  if (message instanceof WebAssembly.Module) {
    started = start({ module_or_path: message });
    return;
  }
  await started;
  postMessage(handle(message));
}

// Reporting an error raises it on the page's Worker object, which a rejected promise alone would not.
addEventListener("message", ({ data }) => void receive(data).catch(reportError));
