// The runtimes of this site. The build lists their files in the page.

import { byId } from "../../shared/dom.ts";
import type { RemoteFile } from "./download.ts";
import { Runtime } from "./runtime.ts";

export type RuntimeFiles = Record<"python" | "javascript" | "compiler" | "native", RemoteFile[]>;

const files: RuntimeFiles = JSON.parse(String(byId("main").dataset.runtimes));

export const runtimes = {
  python: new Runtime(files.python),
  // Each worker serves one run.
  javascript: new Runtime(files.javascript, 3),
  compiler: new Runtime(files.compiler),
  /** Runs what the compiler has built. */
  native: new Runtime(files.native),
};
