// The files that a Python program sees. They live outside the interpreter's memory, so they are reset apart from it.

/// <reference types="emscripten" />
import type { Result } from "../messages.ts";
import type { Recording } from "../recording.ts";

export type FileSystem = typeof FS & { streams: (FS.FSStream | null)[] };

/** A number that Emscripten and Pyodide leave free. */
const MAJOR_DEVICE = 200;

/** Returns the function that gives a run its standard streams, and no file of an earlier run. */
export function takeOverFiles(fs: FileSystem): (source: string, input: Uint8Array, into: Recording) => void {
  for (const name of ["stdin", "stdout", "stderr"]) fs.unlink(`/dev/${name}`);
  const original = new Set(pathsUnder(fs, ""));

  return (source, input, recording) => {
    for (const stream of fs.streams) if (stream) fs.close(stream);
    // The original judge works in the root folder, so programs open "dev/stdin" too.
    fs.chdir("/");
    for (const path of pathsUnder(fs, "").filter((one) => !original.has(one))) {
      if (fs.isDir(fs.lstat(path).mode)) fs.rmdir(path);
      else fs.unlink(path);
    }
    fs.writeFile("main.py", source);
    addInput(fs, input, recording);
    addDevice(fs, "/dev/stdout", 1, (text) => recording.write(1, text));
    addDevice(fs, "/dev/stderr", 2, (text) => recording.write(2, text));
    addDevice(fs, "/dev/end", 3, (end) =>
      recording.leave(/^\d/.test(end) ? Number(end) : (end as Result["end"])),
    );
    fs.open("/dev/stdin", "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
  };
}

/** A folder comes after what is in it. */
function pathsUnder(fs: FileSystem, folder: string): string[] {
  return fs
    .readdir(`${folder}/`)
    .map((name) => `${folder}/${name}`)
    .filter((path) => !/\/\.\.?$|^\/proc$/.test(path))
    .flatMap((path) => (fs.isDir(fs.lstat(path).mode) ? [...pathsUnder(fs, path), path] : [path]));
}

/** A plain file, as on a judge, so that a program can ask for its size or map it. */
function addInput(fs: FileSystem, input: Uint8Array, recording: Recording): void {
  fs.writeFile("/dev/stdin", input);
  const node = Object(fs.lookupPath("/dev/stdin", {}).node);
  node.stream_ops = new Proxy(node.stream_ops, {
    get(operations, name) {
      if (name === "read" || name === "mmap") recording.hasRead = true;
      return operations[name];
    },
  });
}

function addDevice(fs: FileSystem, path: string, minor: number, onText: (text: string) => void): void {
  const device = fs.makedev(MAJOR_DEVICE, minor);
  const decoder = new TextDecoder();
  fs.registerDevice(device, {
    write(_stream, memory, start, length) {
      onText(decoder.decode(memory.slice(start, start + length), { stream: true }));
      return length;
    },
  });
  fs.mkdev(path, device);
}
