// A process or a worker for each edit would take minutes, so one program, in the student's language, tries many.
// It reads [sources, cases] as JSON, and prints 0 for each source that fails a case, until it can print 1.
// A case is [input, answer, steps]. Unless that is 0, it ends an edit that loops for ever.

export const PYTHON_DRIVER = `
import atexit, io, json, os, sys, threading
sources, cases = json.load(sys.stdin)
results = os.dup(1)
files = [open(name, "w+b", 0) for name in ("edit.in", "edit.out")]
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = threading.stack_size = lambda *_: None

def count(frame, *_):
    global steps
    if frame.f_code.co_filename != "edit": return None
    # Steps are slow to count, and it is nearly always a while that never ends.
    steps -= 100 if frame.f_lineno in whiles else 1
    if steps < 0: raise KeyboardInterrupt
    return count

def passes(code, text, answer, most_steps):
    global steps
    for descriptor, content in enumerate([text.encode(), b""]):
        files[descriptor].truncate(files[descriptor].seek(0))
        files[descriptor].write(content)
        files[descriptor].seek(0)
        os.dup2(files[descriptor].fileno(), descriptor)
    sys.stdin, sys.stderr = open(0, closefd=False), io.StringIO()
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    steps, scope = most_steps, {"__name__": "__main__", "open": lambda path, *rest, **more: open(0 if path == "/dev/stdin" else path, *rest, **more)}
    try:
        sys.settrace(count if steps else None)
        exec(code, scope)
    except SystemExit as leaving:
        if leaving.code: return False
    finally:
        sys.settrace(None)
        sys.setrecursionlimit(1000)
        atexit._run_exitfuncs()
        scope.clear()
        sys.stdout.close()
    files[1].seek(0)
    return files[1].read().strip() == answer.encode()

for source in sources:
    whiles = {at for at, line in enumerate(source.split("\\n"), 1) if "while" in line}
    try:
        code = compile(source, "edit", "exec")
        is_right = all(passes(code, *case) for case in cases)
    except BaseException:
        is_right = False
    os.write(results, b"1" if is_right else b"0")
    if is_right: break
`;

/** Each loop in a source calls `$step`, and its imports are calls of `require`. */
export const JAVASCRIPT_DRIVER = String.raw`
const fs = require("fs"), { EventEmitter } = require("events"), { format } = require("util");
const [sources, cases] = JSON.parse(fs.readFileSync(0, "utf8"));
const nothing = () => {}, turn = () => new Promise((resolve) => setImmediate(resolve));
let fail = nothing;
for (const event of ["uncaughtException", "unhandledRejection"]) process.on(event, () => fail());

async function passes(main, [text, answer, steps]) {
  let output = "", status, unread = Buffer.from(text), chunk = unread;
  fail = () => { status ??= 1; };
  const write = (more) => { if (status === undefined && output.length < 99) output += more; };
  const stdin = Object.assign(new EventEmitter(), { fd: 0, pause: nothing, resume: nothing, setEncoding() { chunk = text; return this; } });
  stdin[Symbol.asyncIterator] = async function* () { yield chunk; };
  const own = { __proto__: process, stdin, stdout: Object.assign(new EventEmitter(), { write }), exit(code = 0) { status ??= code; throw code; } };
  const modules = { process: own, fs: { ...fs, writeSync: (_, more) => write(more), readFileSync: (_, encoding) => (encoding ? text : unread) } };
  const console = { log: (...values) => write(format(...values) + "\n"), error: nothing };
  const step = () => { if (steps === 1) throw steps; steps--; };
  const module = {}, load = Object.assign((name) => modules[name.replace("node:", "")] ?? require(name), { main: module });
  main(load, module, own, console, step).catch(fail);
  for (const event of ["data", "end", "close"]) {
    await turn();
    try { stdin.emit(event, chunk); } catch { fail(); }
  }
  await turn();
  return !status && output.trim() === answer;
}

(async () => {
  for (const source of sources) {
    let main;
    try { main = Function("require, module, process, console, $step", "return (async () => {" + source + "\n})()"); } catch {}
    let isRight = Boolean(main);
    for (const each of cases) isRight &&= await passes(main, each);
    fs.writeSync(1, isRight ? "1" : "0");
    if (isRight) break;
  }
  process.exit(0);
})();
`;
