/** The engine's thread. It is sent the compiled module, and then requests, which it answers in order. */

import { handle, initSync } from "#bindings/engine.js";

export type Request = Parameters<typeof handle>[0];
export type Response = ReturnType<typeof handle>;

addEventListener("message", ({ data }: MessageEvent<Request | WebAssembly.Module>) => {
  if (data instanceof Uint8Array) {
    const response = handle(data);
    postMessage(response, { transfer: [response.buffer] });
  } else {
    initSync({ module: data });
  }
});
