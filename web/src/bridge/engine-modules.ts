/** The engine comes in two downloads. Each is compiled once and kept, so that a restart needs no network. */

import restAddress from "#bindings/engine_rest.wasm?url";
import starterAddress from "#bindings/engine_starter.wasm?url";
import { compile, download } from "../wasm";
import { patched } from "./patch";

/** Keeps what `load` gives, but not a failure, which may pass. */
function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** The part that a first visit needs. It traps on anything else. */
export const starter = once(async () => {
  const response = await download(starterAddress);
  const copy = response.clone();
  return { module: await compile(starterAddress, response), bytes: await copy.arrayBuffer() };
});

export const wholeEngine = once(async () => {
  const [{ bytes }, rest] = await Promise.all([starter(), compile(restAddress)]);
  return WebAssembly.compile(patched(bytes, rest));
});
