/** A thread that cuts one large dump down. The engine's own stays free, and ending this one frees its memory. */

import { DumpReader, initSync } from "#bindings/engine.js";

export interface Job {
  module: WebAssembly.Module;
  file: File;
  /** Whether the file can be opened as any other, should it not be a cluster. */
  fits: boolean;
}

/** Progress, and then the end. `packed` is missing if the file is no dump. `failure` is the engine's own sentence. */
export type Report = { percent: number } | { packed: string | undefined } | { failure: Uint8Array | undefined };

const PIECE_BYTES = 2 * 2 ** 20;

const report = (what: Report) => postMessage(what);

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  read(data).then(
    (packed) => report({ packed }),
    (thrown) => report({ failure: thrown instanceof Uint8Array ? thrown : undefined }),
  );
});

async function read({ module, file, fits }: Job): Promise<string | undefined> {
  initSync({ module });
  const reader = new DumpReader();
  let decoder: TextDecoder | undefined;
  for (let start = 0; start < file.size; start += PIECE_BYTES) {
    const bytes = new Uint8Array(await file.slice(start, start + PIECE_BYTES).arrayBuffer());
    decoder ??= new TextDecoder(encodingOf(bytes));
    if (!reader.push(decoder.decode(bytes, { stream: true }))) break;
    report({ percent: Math.floor((100 * (start + bytes.length)) / file.size) });
  }
  return reader.finish(file.name, fits);
}

/** PowerShell writes UTF-16, with a byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}
