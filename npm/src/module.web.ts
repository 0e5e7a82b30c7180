/** The engine's WebAssembly in a browser. Bundlers recognise this form of URL, and copy the file. */
export function engineModule(): Promise<Response> {
  return fetch(new URL("../engine/engine_bg.wasm", import.meta.url));
}
