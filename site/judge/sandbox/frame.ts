// The sandbox's only script. For each port that the page sends, it starts a worker and passes messages on.
// The workers take over this frame's policy and its lack of an origin.

import { addressOf } from "./address.ts";

addEventListener("message", ({ source, data: script, ports: [page] }: MessageEvent<Blob>) => {
  if (source !== parent) return;
  const worker = new Worker(addressOf(script));
  worker.onmessage = ({ data }) => page.postMessage(data);
  worker.onerror = () => page.postMessage("broken");
  page.onmessage = ({ data }) => {
    if (data === "ping") page.postMessage("pong");
    else if (data !== "end") worker.postMessage(data);
    else {
      worker.terminate();
      page.close();
    }
  };
});
