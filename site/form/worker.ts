// Solves a large input away from the page, which then stays quick.

import { type Job, solveHere } from "./solve-here.ts";

addEventListener("message", async ({ data: job }: MessageEvent<Job>) => {
  try {
    postMessage(await solveHere(job));
  } catch (error) {
    // Only a reported error reaches the page. A rejected promise does not.
    reportError(error);
  }
});
postMessage("started");
