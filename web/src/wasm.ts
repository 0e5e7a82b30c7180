/** Fetches WebAssembly, with errors that tell a site's owner what to put right. */

import { Problem } from "./problem";

async function download(address: string): Promise<Response> {
  if (!("WebAssembly" in globalThis)) {
    throw new Error("This browser has WebAssembly turned off. Turn it on for this site, or use another browser.");
  }
  const response = await fetch(address).catch(() => {
    throw new Problem("offline", address, "", `${address} could not be downloaded. Check the connection.`);
  });
  if (!response.ok) {
    throw new Problem(
      "site-status",
      address,
      String(response.status),
      `The server answered ${response.status} for ${address}. Check that the whole site was uploaded.`,
    );
  }
  return response;
}

export async function compile(address: string): Promise<WebAssembly.Module> {
  const response = await download(address);
  // Some hosts label .wasm files wrongly, and browsers refuse to stream those. Only the bytes matter.
  const labelled = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  return WebAssembly.compileStreaming(labelled).catch((error: unknown) => {
    throw new Problem(
      "not-wasm",
      address,
      String(error),
      `${address} could not be loaded as WebAssembly. Check that the server sends .wasm files unchanged, and that ` +
        `its content security policy allows 'wasm-unsafe-eval'. The browser said: ${error}`,
    );
  });
}
