/** Puts the whole engine together from its starter and the rest. `crates/xtask/src/split/patch.rs` has the format. */

/** The starter's bytes with the patch in `rest` applied. */
export function patched(starter: ArrayBuffer, rest: WebAssembly.Module): Uint8Array<ArrayBuffer> {
  const [patch = new ArrayBuffer(0)] = WebAssembly.Module.customSections(rest, "patch");
  const numbers = new DataView(patch);
  const number = (index: number) => numbers.getUint32(4 * index, true);
  const steps = number(0);
  const whole = new Uint8Array(starter.byteLength + patch.byteLength);
  let [length, inStarter, inPatch] = [0, 0, 4 + 12 * steps];
  const append = (source: ArrayBuffer, start: number, count: number) => {
    whole.set(new Uint8Array(source, start, count), length);
    length += count;
  };
  for (let step = 0; step < steps; step += 1) {
    const [keep, drop, insert] = [number(3 * step + 1), number(3 * step + 2), number(3 * step + 3)];
    append(starter, inStarter, keep);
    append(patch, inPatch, insert);
    inStarter += keep + drop;
    inPatch += insert;
  }
  append(starter, inStarter, starter.byteLength - inStarter);
  return whole.subarray(0, length);
}
