import { MAX_SMALL_ROWS } from "@dice-and-lines/judge";
import { notBuilt } from "../endings.ts";
import { runnerFor } from "../runner.ts";
import { callTool } from "../workspace.ts";
import { firstThatBuilds, needsVersion, type Toolchain, warningsIn } from "./toolchain.ts";

/** Under a plain locale, Java on Linux cannot open a file with a Korean name. */
const ENV = process.platform === "linux" ? { LC_ALL: "C.UTF-8" } : {};
const ENCODINGS = ["file", "stdout", "stderr"].map((stream) => `-D${stream}.encoding=UTF-8`);
const MACHINE = ["-XX:+UseSerialGC", "-XX:-UsePerfData", ...ENCODINGS];
/** A short run ends before the optimising compiler has paid for itself. */
const QUICK = "-XX:TieredStopAtLevel=1";
const JAVAC = ["javac", ...[...MACHINE, QUICK].map((flag) => `-J${flag}`)];
/** Strings are joined the old way, which spares each run the start of the new one. */
const FLAGS = "-encoding UTF-8 -Xlint:fallthrough,empty,divzero -XDstringConcat=inline -cp . -d .".split(" ");
const JUDGES_RELEASES = [11, 15];

const NO_PACKAGE = {
  en: "Before you submit, remove the package line.",
  ko: "제출하기 전에 package 줄을 지우세요.",
};
const NAME_IT_MAIN = {
  en: "Before you submit, put main in a class named Main, and make no other class public.",
  ko: "제출하기 전에 main이 있는 클래스의 이름을 Main으로 바꾸고, 다른 클래스에는 public을 붙이지 마세요.",
};
const TOO_NEW = {
  en: "It does not compile as Java 11 or 15, which the original judge has.",
  ko: "원래 채점기의 Java 11이나 15에서는 컴파일되지 않습니다.",
};

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const LANDMARK =
  /(?<isPublic>\bpublic\s+(?:\w+\s+)*?)?(?<![.\p{L}])(?:class|interface|enum|record)\s+(?<type>[\p{L}\p{N}_$]+)[^;{]*\{|(?<main>\bvoid\s+main\s*\()|[{}]/gu;

/** The package, the public type that the file must be named after, and the class that has `main`. */
function outline(text: string): { packageName?: string; publicType?: string; mainClass: string } {
  const code = text.replace(COMMENT_OR_LITERAL, " ");
  const open: (string | undefined)[] = [];
  const mains: string[] = [];
  let publicType: string | undefined;
  for (const { 0: found, groups = {} } of code.matchAll(LANDMARK)) {
    if (groups.isPublic && open.length === 0) publicType ??= groups.type;
    if (groups.main) mains.push(open.join("$"));
    else if (found === "}") open.pop();
    else open.push(groups.type);
  }
  const packageName = /\bpackage\s+([^;]+);/.exec(code)?.[1].replace(/\s/g, "");
  const named = ["Main", publicType].find((name) => name && mains.includes(name));
  return { packageName, publicType, mainClass: named || mains[0] || publicType || "Main" };
}

export const java: Toolchain = async ({ text, megabytes, folder, write }) => {
  const { packageName, publicType, mainClass } = outline(text);
  const file = `${publicType ?? "Main"}.java`;
  write(file, text);
  const javac = (...args: string[]) => callTool([...JAVAC, ...args], { cwd: folder, env: ENV });
  const { message: settings } = await javac("-J-XshowSettings:properties", "-version");
  const own = Number(/java\.specification\.version = (.+)/.exec(settings)?.[1] ?? 0);
  const older = JUDGES_RELEASES.filter((release) => release < own);
  const compile = (wanted: number) => javac(...FLAGS, ...(wanted < own ? [`--release=${wanted}`] : []), file);
  const result = await firstThatBuilds([...older, own], compile, older.length);
  if (!result.isFine) return { file, run: notBuilt("javac", result) };

  // The `java` on the path may be too old for what `javac` makes, so its own is used.
  const runtime = /java\.home = (.+)/.exec(settings)?.[1].concat("/bin/java") ?? "java";
  // It runs one folder down.
  const flags = [...MACHINE, `-Xmx${megabytes}m`, "-Xss512m", "-DONLINE_JUDGE=1", "-cp", ".."];
  const main = packageName ? `${packageName}.${mainClass}` : mainClass;
  const runner = (...own: string[]) => runnerFor([runtime, ...flags, ...own, main], folder, { env: ENV });
  const [short, long] = [runner(QUICK), runner()];
  return {
    file,
    run: (input, request) => (request.count <= MAX_SMALL_ROWS ? short : long)(input, request),
    warnings: async () => warningsIn(result, file, /^\[(fallthrough|empty|divzero)\]/),
    notes: [
      packageName !== undefined && NO_PACKAGE,
      (mainClass !== "Main" || file !== "Main.java") && NAME_IT_MAIN,
      result.version > 11 && (result.version > 15 ? TOO_NEW : needsVersion("Java 15", "Java 11")),
    ],
    outOfMemory: /java\.lang\.OutOfMemoryError/,
  };
};
