/** Files that the user picks, drops or downloads. */

import { Problem } from "../problem";
import { readDump } from "./dumps";

/** Called once for each file, with either its text or the reason why it was not read. */
type Receiver = (name: string, text: string | undefined, problem: unknown) => void;

const MAX_MEBIBYTES = 32;
/** A larger file may be a dump that is best cut down while it is read. */
const LARGE_BYTES = 2 * 2 ** 20;

export function pickFiles(receive: Receiver): void {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  input.addEventListener("change", () => void readAll(input.files, receive));
  input.click();
}

/** Takes files dropped anywhere in the window. While they hover, the root element has the class `dropping`. */
export function onFilesDropped(receive: Receiver): void {
  const onFileDrag = (type: "dragover" | "dragleave" | "drop", listener?: (event: DragEvent) => void) => {
    const filter = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Left alone, the editor would paste the file, or the browser would leave the page to show it.
      event.preventDefault();
      event.stopPropagation();
      document.documentElement.classList.toggle("dropping", type === "dragover");
      listener?.(event);
    };
    addEventListener(type, filter, { capture: true });
  };
  onFileDrag("dragover");
  onFileDrag("dragleave");
  onFileDrag("drop", (event) => void readAll(event.dataTransfer?.files, receive));
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  // With a text type, browsers would add ".txt" to the name.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Reads one file at a time, so that they arrive in the order given. */
async function readAll(files: FileList | null | undefined, receive: Receiver): Promise<void> {
  for (const file of [...(files ?? [])]) {
    try {
      const mayBeDump = file.size > LARGE_BYTES && !/\.(sh|md)$/i.test(file.name);
      if (mayBeDump && (await readDump(file, file.size <= MAX_MEBIBYTES * 2 ** 20))) continue;
      receive(file.name, await readText(file), undefined);
    } catch (problem) {
      receive(file.name, undefined, problem);
    }
  }
}

function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_MEBIBYTES * 2 ** 20) {
      throw new Problem("file-too-large", file.name, String(MAX_MEBIBYTES));
    }
    const reader = new FileReader();
    // The editor counts a line break as one character, and the engine's offsets must agree with it.
    reader.onload = () => resolve(String(reader.result).replaceAll("\r\n", "\n"));
    reader.onerror = () => reject(new Problem("file-unreadable", file.name));
    // Unlike File.text(), this honours a byte order mark, and so reads PowerShell's UTF-16.
    reader.readAsText(file);
  });
}
