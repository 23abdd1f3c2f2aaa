import { IS_WINDOWS } from "../../terminal.ts";
import { cannotRun, notInstalled, WINDOWS_STATUS } from "../endings.ts";
import { callTool } from "../processes.ts";
import { runnerFor } from "../runner.ts";
import { LARGE_STACK, type Toolchain } from "./toolchain.ts";

const NAMES = IS_WINDOWS ? ["py", "python", "python3"] : ["python3", "python"];
const ENV = { PYTHONIOENCODING: "utf-8" };
const ASK_PATHS = "import sys; print('', sys.executable, getattr(sys, '_base_executable', ''), '', sep='|')";

/**
 * A name may be a launcher, which is slow and hides the real process's memory, or the stub that Windows has in
 * Python's place. So the first Python 3 that answers is asked for its real file, in the user's own folder.
 */
async function findInterpreter(): Promise<{ path: string; env: NodeJS.ProcessEnv } | undefined> {
  for (const name of NAMES) {
    const { isFine, message } = await callTool([name, "-c", ASK_PATHS], { env: ENV });
    const [, path, base] = /^\|(.*)\|(.*)\|/m.exec(message) ?? [];
    // On Windows a venv's file is a launcher too. This is how it starts the real one.
    if (isFine && IS_WINDOWS && base) return { path: base, env: { ...ENV, __PYVENV_LAUNCHER__: path } };
    if (isFine) return { path: path || name, env: ENV };
  }
}

let found: ReturnType<typeof findInterpreter> | undefined;

export const python: Toolchain = async ({ text, folder, write }) => {
  const file = "main.py";
  // The copy is UTF-8, whatever its first lines declare.
  const copy = write(file, text.replace(/^((?:.*\r?\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, "$1utf-8"));
  found ??= findInterpreter();
  const interpreter = await found;
  if (!interpreter) return { file, run: async () => cannotRun(notInstalled(NAMES[0])) };
  const run = runnerFor([...LARGE_STACK, interpreter.path, copy], folder, { env: interpreter.env });
  return {
    file,
    run,
    isOutOfMemory: ({ errorOutput }) => /^MemoryError\b/m.test(errorOutput),
    isOutOfStack: ({ errorOutput, status }) =>
      IS_WINDOWS &&
      (status === WINDOWS_STATUS.stackOverflow || errorOutput.includes("MemoryError: Stack overflow")),
  };
};
