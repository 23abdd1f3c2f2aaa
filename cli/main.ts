#!/usr/bin/env node
import { InputError, type Lang } from "@dice-and-lines/core";
import { OptionError, readOptions } from "@dice-and-lines/core/text";
import { version } from "../package.json";
import { parse } from "./arguments.ts";
import { generateCommand } from "./generate.ts";
import { HELP } from "./help.ts";
import { solveCommand } from "./solve.ts";
import { commandLine, ownCommand, printable } from "./terminal.ts";
import { EXIT, refusal, systemLang, UsageError } from "./usage.ts";

/** Gives the exit status. */
type Command = (args: string[], lang: Lang) => Promise<number>;

/** The judge's code is loaded only when it is asked for. */
const COMMANDS: Record<string, Command> = {
  async judge(args, lang) {
    const { judgeCommand } = await import("./judge/command.ts");
    return judgeCommand(args, lang);
  },
  solve: solveCommand,
  generate: generateCommand,
  async tests(args, lang) {
    const { testsCommand } = await import("./tests.ts");
    return testsCommand(args, lang);
  },
};
const CANNOT_USE_FILE = { en: "Cannot use a file", ko: "파일을 사용할 수 없습니다" };

let lang = systemLang();

async function run(args: string[]): Promise<number> {
  const [name, ...rest] = args;
  const { values } = parse(await ownArguments(args), { lang: "string" });
  if (typeof values.lang === "string") lang = readOptions({ lang: values.lang }).lang;
  if (name === "help" || values.help || values.h) {
    process.stdout.write(HELP[lang]);
    return EXIT.fine;
  }
  if (values.version) {
    process.stdout.write(`${version}\n`);
    return EXIT.fine;
  }
  if (!Object.hasOwn(COMMANDS, name)) {
    const list = Object.keys(COMMANDS).join(", ");
    throw new UsageError({ en: `Expected a command: ${list}.`, ko: `명령을 지정해 주세요: ${list}.` });
  }
  return COMMANDS[name](rest, lang);
}

/** A command that is to be judged may have a `--help` or `--lang` of its own. */
async function ownArguments(args: string[]): Promise<string[]> {
  if (args[0] !== "judge") return args;
  const { splitOffCommand } = await import("./judge/arguments.ts");
  return splitOffCommand(args.slice(1)).own;
}

/** Prints an error that the user can mend, and gives the exit status. Any other is thrown on. */
function complain(error: unknown): number {
  if (error instanceof InputError) {
    console.error(error.message);
    return EXIT.failed;
  }
  const helpLine = commandLine([...ownCommand(), "--help"]);
  const seeHelp = { en: `See ${helpLine}`, ko: `도움말: ${helpLine}` };
  console.error(printable(`${usageMessageOf(error)}\n${seeHelp[lang]}`));
  return EXIT.cannotDo;
}

function usageMessageOf(error: unknown): string {
  if (error instanceof UsageError) return error.wording[lang];
  if (error instanceof OptionError) return `--${error.option}: ${error.message}`;
  if (error instanceof Error && "syscall" in error) return refusal(CANNOT_USE_FILE, error).wording[lang];
  throw error;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough: that is no fault, and the exit status stands.
  if (error.code !== "EPIPE") process.exit(complain(error));
});

process.exitCode = await run(process.argv.slice(2)).catch(complain);
