// The user's javac, and the java that belongs to it.

import type { Run, Runner } from "@dice-and-lines/judge";
import { callTool, type ToolResult } from "../processes.ts";
import { runnerFor } from "../runner.ts";
import type { Source } from "./toolchain.ts";

const ENV: NodeJS.ProcessEnv = {
  // The user's own options could clash with the original judge's, as a second collector does.
  JAVA_TOOL_OPTIONS: undefined,
  JDK_JAVA_OPTIONS: undefined,
  JDK_JAVAC_OPTIONS: undefined,
  _JAVA_OPTIONS: undefined,
};
// Under a plain locale, Java on Linux cannot open a file with a Korean name.
if (process.platform === "linux") ENV.LC_ALL = "C.UTF-8";

const MACHINE_FLAGS = [
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-Dfile.encoding=UTF-8",
  "-Dstdout.encoding=UTF-8",
  "-Dstderr.encoding=UTF-8",
];
/** A short run ends before the optimising compiler has paid for itself. */
export const SHORT_RUN = ["-XX:TieredStopAtLevel=1"];
/** In another language, its messages would not say "error" and "warning". */
const IN_ENGLISH = "-Duser.language=en";
const JAVAC = ["javac", ...[...MACHINE_FLAGS, ...SHORT_RUN, IN_ENGLISH].map((flag) => `-J${flag}`)];
/** Strings are joined the old way, which spares each run the start of the new one. */
const JAVAC_FLAGS = ["-encoding", "UTF-8", "-XDstringConcat=inline", "-cp", ".", "-d", "."];

const VERSION_SETTING = /java\.specification\.version = (?<value>.+)/;
const HOME_SETTING = /java\.home = (?<value>.+)/;
const UNCAUGHT_ERROR = /^Exception in thread "/m;

export function askSettings(folder: string): Promise<ToolResult> {
  return callTool([...JAVAC, "-J-XshowSettings:properties", "-version"], { cwd: folder, env: ENV });
}

export class Jdk {
  readonly release: number;
  private readonly java: string;

  constructor(settings: string) {
    this.release = Number(VERSION_SETTING.exec(settings)?.groups?.value ?? 0);
    // The java on the path may be too old for what javac makes.
    const home = HOME_SETTING.exec(settings)?.groups?.value;
    this.java = home ? `${home}/bin/java` : "java";
  }

  compile({ folder }: Source, release: number, args: string[]): Promise<ToolResult> {
    const asOlder = release < this.release ? [`--release=${release}`] : [];
    return callTool([...JAVAC, ...JAVAC_FLAGS, ...asOlder, ...args], { cwd: folder, env: ENV });
  }

  /** `args` end with the class to run, and its own arguments. */
  runner({ folder, megabytes }: Source, args: string[]): Runner {
    const asOnTheJudge = [`-Xmx${megabytes}m`, "-Xss512m", "-DONLINE_JUDGE=1"];
    // It runs one folder below its classes.
    const command = [this.java, ...MACHINE_FLAGS, ...asOnTheJudge, "-cp", "..", ...args];
    return runnerFor(command, folder, { env: ENV });
  }
}

/** Java ends with status 0 after an uncaught error in any thread but the first. */
export function withThreadErrors(run: Run): Run {
  if (run.ending !== "finished" || !UNCAUGHT_ERROR.test(run.errorOutput)) return run;
  const reason = {
    en: "One of its threads ended with an uncaught error.",
    ko: "스레드 하나가 처리되지 않은 예외로 끝났습니다.",
  };
  return { ...run, ending: "crashed", status: 0, reason };
}
