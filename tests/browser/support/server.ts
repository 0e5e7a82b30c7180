/** The plainest of static hosts: no rewrites, no CORS and no security headers, on a free loopback port. */

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface Host {
  /** The address of the served folder, with its final slash. */
  url: string;
  close(): void;
}

/** Serves `folder` at `base`, and nothing outside it. */
export async function serve(folder: string, base = "/"): Promise<Host> {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "/", "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const file = path.startsWith(base) ? join(folder, path.slice(base.length)) : undefined;
    const body = file && (await readFile(file).catch(() => undefined));
    if (body) response.writeHead(200, { "Content-Type": CONTENT_TYPES[extname(path)] ?? "text/plain" }).end(body);
    else response.writeHead(404).end("Not found");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    close: () => server.close().closeAllConnections(),
  };
}
