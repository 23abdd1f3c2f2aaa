import { type Job, solveHere } from "./solve-here.ts";

addEventListener("message", ({ data }: MessageEvent<Job>) => solveHere(data).then(postMessage, reportError));
postMessage("started");
