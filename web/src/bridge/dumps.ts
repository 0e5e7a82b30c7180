/** Large dumps of a cluster, which are cut down while they are read. */

import type { Job, Report } from "../dump-worker";
import { Problem } from "../problem";
import { engine } from "./engine";

/** Called with `percent` while a file is read, and then once without, with the packed dump if there is one. */
type Watcher = (name: string, percent: number | undefined, packed: string | undefined) => void;

const MAX_MEBIBYTES = 512;

let watch: Watcher | undefined;
let stop: (() => void) | undefined;

export function watchDumps(watcher: Watcher): void {
  watch = watcher;
}

export function stopReadingDump(): void {
  stop?.();
}

/** Resolves to false if the file is no dump, and so is still to be read. It takes the place of one that is being read. */
export async function readDump(file: File, fits: boolean): Promise<boolean> {
  if (file.size > MAX_MEBIBYTES * 2 ** 20) throw new Problem("dump-too-large", file.name, String(MAX_MEBIBYTES));
  const job: Job = { module: await engine, file, fits };
  stopReadingDump();
  const worker = new Worker(new URL("../dump-worker.ts", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    const end = (packed?: string) => {
      worker.onmessage = null;
      worker.onerror = null;
      worker.terminate();
      stop = undefined;
      watch?.(file.name, undefined, packed);
    };
    stop = () => {
      end();
      resolve(true);
    };
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ("percent" in data) return watch?.(file.name, data.percent, undefined);
      end("packed" in data ? data.packed : undefined);
      if ("packed" in data) resolve(data.packed !== undefined);
      else reject(data.failure ?? new Problem("file-unreadable", file.name));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      end();
      reject(new Problem("engine-offline"));
    };
    worker.postMessage(job);
    watch?.(file.name, 0, undefined);
  });
}
