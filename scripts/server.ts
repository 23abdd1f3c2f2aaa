// Serves a build as Netlify would: the site under its header rules, and each function at its own config.path.

import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Handler } from "@dice-and-lines/core/http";
import { type Server, type ServerRequest, serve } from "srvx";
import { staticMiddleware } from "srvx/static";
import { headersFor } from "./build/headers.ts";

const TOO_LARGE = 413;

export async function startServer(dist: string, port: number): Promise<Server> {
  const functions = await loadFunctions(join(dist, "functions"));
  const serveFile = staticMiddleware({ dir: join(dist, "site") });

  async function serveSite(request: ServerRequest): Promise<Response> {
    const { pathname, search } = new URL(request.url);
    // Not served in place, since the page's addresses are relative.
    if (pathname === "/judge/") return Response.redirect(new URL(`/judge${search}`, request.url), 301);
    const response = pathname === "/_headers" ? notFound() : await serveFile(request, notFound);
    for (const [name, value] of headersFor(pathname)) response.headers.set(name, value);
    if (response.status === 404) response.headers.set("Cache-Control", "no-store");
    return response;
  }

  const server = serve({
    hostname: "127.0.0.1",
    port,
    silent: true,
    gracefulShutdown: false,
    fetch(request) {
      const handler = functions.get(new URL(request.url).pathname);
      return handler ? callFunction(handler, request) : serveSite(request);
    },
  });
  return server.ready();
}

/** Each function's handler, by its path. */
async function loadFunctions(folder: string): Promise<Map<string, Handler>> {
  const functions = new Map<string, Handler>();
  for (const file of await readdir(folder)) {
    const { default: handler, config } = await import(pathToFileURL(join(folder, file)).href);
    functions.set(config.path, handler);
  }
  return functions;
}

function notFound(): Response {
  return new Response("Not found\n", { status: 404 });
}

async function callFunction(handler: Handler, request: Request): Promise<Response> {
  const response = await handler(request);
  return response.status === TOO_LARGE ? endingAfterUpload(request, response) : response;
}

/**
 * Sends the refusal at once, but keeps the connection open and throws the rest of the upload away.
 * A client that reads only after it has sent everything, as Python's does, would otherwise see a broken pipe.
 */
async function endingAfterUpload(request: Request, refusal: Response): Promise<Response> {
  const bytes = new Uint8Array(await refusal.arrayBuffer());
  refusal.headers.set("Content-Length", String(bytes.length));
  const body = new ReadableStream({
    async start(controller) {
      controller.enqueue(bytes);
      await request.body?.pipeTo(new WritableStream());
      controller.close();
    },
  });
  return new Response(body, refusal);
}
