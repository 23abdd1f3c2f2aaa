// Serves a build as Netlify would: the site under its header rules, and each function at its own config.path.

import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Handler } from "@dice-and-lines/core/http";
import { type Server, serve } from "srvx";
import { staticMiddleware } from "srvx/static";
import { headersFor } from "./build/headers.ts";

export async function startServer(dist: string, port: number): Promise<Server> {
  const functions = new Map<string, Handler>();
  for (const file of await readdir(join(dist, "functions"))) {
    const { default: handler, config } = await import(pathToFileURL(join(dist, "functions", file)).href);
    functions.set(config.path, handler);
  }
  const serveFile = staticMiddleware({ dir: join(dist, "site") });
  const notFound = (): Response => new Response("Not found\n", { status: 404 });

  return serve({
    hostname: "127.0.0.1",
    port,
    silent: true,
    gracefulShutdown: false,
    async fetch(request) {
      const { pathname, search } = new URL(request.url);
      // Not served in place, since the page's addresses are relative.
      if (pathname === "/judge/") return Response.redirect(new URL(`/judge${search}`, request.url), 301);
      const handler = functions.get(pathname);
      if (handler) {
        const response = await handler(request);
        return response.status === 413 ? endingAfterUpload(request, response) : response;
      }
      const response = pathname === "/_headers" ? notFound() : await serveFile(request, notFound);
      for (const [name, value] of headersFor(pathname)) response.headers.set(name, value);
      if (response.status === 404) response.headers.set("Cache-Control", "no-store");
      return response;
    },
  }).ready();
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
