import { join } from "node:path";
import { expect, test } from "vitest";
import { namingUsersFile } from "../../cli/judge/error-output.ts";

test("only the copy gets the user's name, and no file of a library does", () => {
  const folder = join(import.meta.dirname, "copy");
  const others = 'File "/lib/unittest/main.py", line 66\nFile "domain.py", line 7';
  const errorOutput = `File "${join(folder, "main.py")}", line 4\nmain.py:5\n${others}`;
  const run = { ending: "crashed" as const, output: "", errorOutput, seconds: 0 };
  expect(namingUsersFile(run, folder, "main.py", "e.py").errorOutput).toBe(
    `File "e.py", line 4\ne.py:5\n${others}`,
  );
});
