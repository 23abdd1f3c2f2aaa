// Runs each example in the docs that calls the server, and compares its output with the comments that end it.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { url } from "./support/doors.ts";
import { LINES_SAMPLE } from "./support/inputs.ts";
import { isInstalled, ROOT, run, temporaryFolder } from "./support/project.ts";

const DOCUMENTED_URL = "http://127.0.0.1:8888/";
const OUTPUT_LINE = /^(?:#|\/\/) ?(.*)$/gm;
const RUNNERS = {
  sh: { needs: "curl", command: ["sh", "-c"] },
  js: { needs: process.execPath, command: [process.execPath, "--input-type=module", "-e"] },
  python: { needs: "python3", command: ["python3", "-c"] },
  powershell: { needs: "pwsh", command: ["pwsh", "-NoProfile", "-Command"] },
};

const folder = temporaryFolder();
writeFileSync(join(folder.path, "input.txt"), LINES_SAMPLE);
afterAll(folder.remove);

for (const page of ["README.md", "docs/api.md", "docs/input.md"]) {
  const blocks = [...readFileSync(join(ROOT, page), "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms)];
  const examples = blocks.filter(([, , code]) => code.includes(DOCUMENTED_URL));
  test(`${page} has examples`, () => expect(examples).not.toEqual([]));

  for (const [index, [, language, code]] of examples.entries()) {
    const { needs, command } = RUNNERS[language];
    test.skipIf(!isInstalled(needs))(`${page}, example ${index + 1} (${language})`, async () => {
      const [program, ...args] = [...command, code.replaceAll(DOCUMENTED_URL, url)];
      const { status, stdout, stderr } = await run(program, args, {
        cwd: folder.path,
        env: { HOME: folder.path },
      });
      expect(status, stderr).toBe(0);
      expect(stdout.trim()).toBe([...code.matchAll(OUTPUT_LINE)].map(([, line]) => line).join("\n"));
    });
  }
}
