/** Where `cargo xtask` leaves what the tests use. */

import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../..");
export const DIST = join(ROOT, "dist");
export const PACKAGES = join(ROOT, "target/packages");
export const CLI = join(ROOT, "target/debug/schedlab");

/** A program that `cargo xtask` found or installed. */
export function tool(variable: `SCHEDLAB_${"FIREFOX" | "HUGO" | "MDBOOK" | "MKDOCS"}`): string {
  const path = process.env[variable];
  if (!path) throw new Error(`${variable} is not set. Run the tests with \`cargo xtask browser\`.`);
  return path;
}
