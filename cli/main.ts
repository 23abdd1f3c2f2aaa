#!/usr/bin/env node
import { InputError, type Lang } from "@dice-and-lines/core";
import { OptionError, readOptions } from "@dice-and-lines/core/text";
import { version } from "../package.json";
import { parse } from "./arguments.ts";
import { generateCommand } from "./generate.ts";
import { help } from "./help.ts";
import { solveCommand } from "./solve.ts";
import { commandLine, ownCommand, printable } from "./terminal.ts";
import { refusal, systemLang, UsageError } from "./usage.ts";

/** Each returns the exit status. The judge's code is loaded only when it is asked for. */
const commands: Record<string, (args: string[], lang: Lang) => number | Promise<number>> = {
  judge: async (...given) => (await import("./judge/command.ts")).judgeCommand(...given),
  solve: solveCommand,
  generate: generateCommand,
  tests: async (...given) => (await import("./tests.ts")).testsCommand(...given),
};

let lang = systemLang();

async function run(args: string[]): Promise<number> {
  const [name, ...rest] = args;
  const own = name === "judge" ? (await import("./judge/arguments.ts")).splitOffCommand(rest).own : args;
  const { values } = parse(own, { lang: "string" });
  if (typeof values.lang === "string") lang = readOptions({ lang: values.lang }).lang;
  const isHelp = name === "help" || values.help || values.h;
  if (isHelp || values.version) {
    process.stdout.write(isHelp ? help(lang) : `${version}\n`);
    return 0;
  }
  if (!Object.hasOwn(commands, name)) {
    const list = Object.keys(commands).join(", ");
    throw new UsageError({ en: `Expected a command: ${list}.`, ko: `명령을 지정해 주세요: ${list}.` });
  }
  return commands[name](rest, lang);
}

function complain(error: unknown): number {
  if (error instanceof Error && "syscall" in error) {
    return complain(refusal({ en: "Cannot use a file", ko: "파일을 사용할 수 없습니다" }, error));
  }
  if (error instanceof InputError) {
    console.error(error.message);
    return 1;
  }
  if (!(error instanceof OptionError || error instanceof UsageError)) throw error;
  const helpLine = commandLine([...ownCommand(), "--help"]);
  const see = { en: `See ${helpLine}`, ko: `도움말: ${helpLine}` };
  const message = error instanceof UsageError ? error.wording[lang] : `--${error.option}: ${error.message}`;
  console.error(printable(`${message}\n${see[lang]}`));
  return 2;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough: that is no fault, and the exit status stands.
  if (error.code !== "EPIPE") process.exit(complain(error));
});

process.exitCode = await run(process.argv.slice(2)).catch(complain);
