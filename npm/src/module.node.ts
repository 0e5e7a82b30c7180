import { readFile } from "node:fs/promises";

/** The engine's WebAssembly in Node, whose `fetch` cannot read files. */
export function engineModule(): Promise<Uint8Array> {
  return readFile(new URL("../engine/engine_bg.wasm", import.meta.url));
}
