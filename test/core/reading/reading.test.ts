import { describe, expect, test } from "vitest";
import { importBuilt } from "../../support/doors.ts";
import { codeMatching, LIMIT, LINES_SAMPLE } from "../../support/inputs.ts";
import cases from "./inputs.json";

const { solve, InputError } = await importBuilt("package/index.js");

function refusal(input, options, problem = "line-drawing") {
  try {
    solve(problem, input, options);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error;
  }
  throw new Error("The input was not refused.");
}

// Where a refusal is right too, the case is among those of two readings below.
test.each(cases.filter(({ mayRefuse }) => !mayRefuse))(
  "$name",
  ({ problem, input, encoding, answer, notes = [], error, line }) => {
    const bytes = Buffer.from(input, encoding);
    for (const form of encoding ? [bytes] : [bytes, input]) {
      for (const lang of ["en", "ko"]) {
        const said = error ? [refusal(form, { lang }, problem)] : solve(problem, form, { lang }).notes;
        expect(said.map(({ code }) => code)).toEqual(error ? [codeMatching(error)] : notes);
        if (line) expect(said[0].line).toBe(line);
        if (!error) expect(solve(problem, form).answer).toBe(answer);
        for (const { message, line } of said) {
          expect(message).toMatch(lang === "ko" ? `${line}행: ` : `Line ${line}: `);
        }
      }
    }
  },
);

test.each([
  ["an earlier line's range before a later line's word", "3\n0 2000000000\n1 x2\n", "out-of-range", 2],
  ["a word before the row's length", "1\n1 2 3 4x\n", "not-a-number", 2],
  ["the row's length before its range", "1\n1 2 9999999999\n", "wrong-row-length", 2],
  ["an extra row's range before its being extra", "1\n1 2\n0 9999999999\n", "out-of-range", 3],
  ["an extra row before a later word", "1\n1 2\n3 4\n5x\n", "count-mismatch", 3],
  ["any row's fault before too few rows", "5\n1 2\n3\n", "wrong-row-length", 3],
  ["on one line, the count before the rows", "2 0 9999999999", "count-mismatch", 1],
  ["a word in one-line input", "1 0 1e9", "not-a-number", 1],
  ["a word in one-line input under a title", "Sample 1\n1 0 1e9", "not-a-number", 2],
  ["a title's number above a count and a short row", "예제 입력 1\n1\n5", "wrong-row-length", 3],
  ["a mistyped row under a labelled count", "N = 2\nl 1\n2 5", "not-a-number", 2],
  ["a mistyped first number in one-line input", "2 x 1 1 3", "not-a-number", 1],
  ["a mistyped row after the last", "1\n1 2\n3 4x", "not-a-number", 3],
  ["a row after the last, under a rule", "1\n1 2\n---\n3 4", "count-mismatch", 4],
  ["a count beside its first row", "2 1 3\n2 5", "bad-count", 1],
  ["a count above rows of mixed lengths", "2\n1\n3\n2 5", "wrong-row-length", 2],
  ["a word in a column of numbers", "2\n1\n3\n2\n5x", "not-a-number", 5],
  ["dots for a row, and not the columns' names", "3\nx y\n1 3\n...\n2 5", "not-a-number", 4],
  ["too few rows, and not the code fence", "```\n3\n1 3\n2 5\n```", "count-mismatch", 2],
  ["a quoted minus sign on its own line", "> 1\n> −\n> 5 9", "not-a-number", 2],
  ["a minus sign above the count", "-\n1\n5 9", "not-a-number", 1],
  ["a soft hyphen behind another invisible character", "1\n\u200b\u00ad\u200b5 9", "not-a-number", 2],
  ["a numbered line", "1\n1) 3", "not-a-number", 2],
  ["an accountant's negative with a thousands mark", "1\n( 2,500 ) 3,000", "not-a-number", 2],
  ["a soft hyphen after a word", "1\n1 x\u00ad5", "not-a-number", 2],
  ["a Swiss thousands mark", "1\n1’500", "not-a-number", 2],
  ["a label's row with a thousands mark, or a count and a row", "N = 1\n1,477,76", "wrong-row-length", 2],
  ["a label's rows with some marks, or a count and rows", "N = 2\n2,316,61709,3,568", "wrong-row-length", 2],
  ["the expected output under one long line", "2\n1 3 2 5\n4", "wrong-row-length", 3],
  ["the expected output under a column", "1\n1\n3\n2", "wrong-row-length", 4],
  ["an extra row with a word for a cell", "1\n1,3\nN/A,9", "not-a-number", 3],
  ["an extra row that is added to a string", 's = "1\\n1 3\\n";\ns += "6 9";', "count-mismatch", 2],
  ["a mistyped extra row in a string", 's = "1\\n1 3\\n" +\n"- 9";', "not-a-number", 2],
  ["two strings with an input each", 'a = "1\\n1 2"\nb = "2\\n1 3\\n6 9"', "wrong-row-length", 2],
  ["a row under a string", 's = "1\\n1 3"\n6 9', "count-mismatch", 2],
  ["a string that is short of a number, and an argument", 'check("1\\n1", 7)', "wrong-row-length", 1],
  ["a string that lacks its closing quote", 'check("1\\n1 8, 7)', "wrong-row-length", 1],
  ["a short string under an array", 'int[] d = {1,0,-1};\ns = "3\\n1 3\\n6 9";', "count-mismatch", 2],
  ["rows in an array under another array", "dx = [1,0,-1]\nrows = [[1,3],[6,9]]", "count-mismatch", 2],
  ["a fraction", "1\n1 / 2", "not-a-number", 2],
  ["an arrow between numbers", "1\n1 > 3", "not-a-number", 2],
  ["a plus between numbers", "1\n1 + 3\n", "not-a-number", 2],
  ["two signs", "1\n+-1 3\n", "not-a-number", 2],
  ["a number that wraps round in 64 bits", "1\n0 18446744073709551617\n", "out-of-range", 2],
  ["the lowest 32-bit integer", "1\n-2147483648 0\n", "out-of-range", 2],
  ["lines ended by CR and by U+2028", "2\r1 2\u20283 4x", "not-a-number", 3],
  ["words alone", "hello\nworld\n", "empty-input", 1],
])("%s", (_, input, code, line) => {
  expect(refusal(input)).toMatchObject({ code, line });
});

test.each([
  'const input = `2\n1 3\n2 5`.trim().split("\\n").slice(1);',
  's1 = """\\\n2\n1 3\n2 5\n""".strip()',
  "sys.stdin = io.StringIO('2\\n1 3\\n2 5\\n')  # 예제 1",
  'System.setIn(new ByteArrayInputStream("2\\n1 3\\n2 5".getBytes("UTF-8")));',
  'assert solve("2\\n1\\n3\\n2\\n5") == 4',
  'String s = """\n    2\n    1 3\n    2 5\n    """;',
  'String[] lines = {"2", "1 3", "2 5"};',
  'data = ("2\\n"\n        "1 3\\n2 5")',
  "입력 2\n1 3 2 5",
  "문제: 2170\nN=2\n1\n3\n2\n5",
  "N = 2\n2\n1 3\n2 5",
  "문제: 2170\n2\n100,102\n200,202",
  "문제: 2170\n2,1,3,2,5",
  "입력: 1 3 5\n출력: 2\n2\n1 3\n2 5",
  '`2\n1,3\n100,102`.split("\\t");',
  "2 / 1 3 / 2 5",
  "2170 / 선 긋기 / 예제 1 / 2\n2\n1 3\n2 5",
  "2\n[[1, 3],\n [2, 5]]",
  ">> 2\n>>\n>> 1 3\n>> 2 5",
  '2\n"1,001","1,003"\n100,102',
  "2\n1,001, 1,003\n-1,000,002, -1,000,000",
  "제목 1 2\n2\n1,3\n100,102\n끝",
  "2\n10\u00ad0 102\n9\u00ad9\u00ad7 999",
  "“2”\t\n‘1’ ‘3’\n2 5",
  "𝐀 1\n2\n1\u{e0001} 3\n2 5",
  "예제 1\n입력 2\n1 3\n2 5",
  'read ( "2\\n1\\n3\\n2\\n5" )',
  '// s = "1\\n1 2";\ns = "2\\n1 3\\n2 5";',
  '# s = "1\\n1 2"\n2\n1 3\n2 5',
  '/*\n1\n1 2\n*/\ns = "2\\n1 3\\n2 5";',
  "# it's not '1 1 2'\ns = '''2\n1 3\n2 5'''",
  'Here\'s mine: check("2\\n1 3\\n2 5", "4")',
  'assertEquals("4", solve("2\\n1 3\\n2 5"));',
  'solve(2, "1 3 2 5")',
  'int[][] d = {\n{1, 0, -1},\n{0, 1, 0}};\nString s = "2 1 3 2 5";',
  "2\n| x | y |\n|---|---|\n| 1 | 3 |\n| 2 | 5 |",
  "[[2], [1, 3], [2, 5]]",
  "2\n100,102;\n200,202;",
])("%j is answered with no note", (input) => {
  expect(solve("line-drawing", input)).toMatchObject({ answer: 4, notes: [] });
});

test.each([
  ["Input: 2 1 3 2 5\nOutput: 4", 2],
  ["2\nx y\n1 3\n2 5\n```\n출력\n```\n4", 6],
  ["N = 2\n2\n5\n1\n3\n출력\n4", 6],
  ["2\n1\n3\n2\n5\n\n2번 예제\n1\n7 9", 7],
])("reading %j stops at a line of words, and says so", (input, line) => {
  expect(solve("line-drawing", input)).toMatchObject({
    answer: 4,
    notes: [{ code: "text-after-rows", line }],
  });
});

test("a die's faces may not be split unevenly over lines", () => {
  expect(refusal("1\n1\n2 3 4 5 6\n", {}, "dice-stacking").code).toBe("wrong-row-length");
});

test("a face that is 1 to 6 only modulo 32 is not a die", () => {
  expect(refusal("1\n33 2 3 4 5 6\n", {}, "dice-stacking").code).toBe("not-a-die");
});

test.each([
  ["2\n1,500\n600 900\n", "“1,500”", "comma"],
  ["1,000\n1 2\n", "“1,000”", "comma"],
  ["2 rows\n1 3\n2 5\n", "“1 3”", "on a line of its own"],
  ["Test: 1\n1\n\t100,250", "“1”", "two ways: from the count in “1”, or from the one in “Test: 1”"],
  ["N = 1\n1\n127,401", "“N = 1”", "two ways"],
  ["a = [1, 0, -1]\nb = [2, 1, 3, 6, 9]", "“b = [2, 1, 3, 6, 9]”", "two ways"],
  ["예제 입력 1\n1 3\n2 5\n", "“2 5”", "count was read from “예제 입력 1”"],
  ["2\n1 3\n2 5\n4\n", "“4”", "expected output"],
  ["3\n1 2 3 4 5 6\n1 2 3 4 5 6\n1 2 3 4 5 6", "“1 2 3 4 5 6”", "Dice stacking (2116)"],
  ["1\0\n\u00001\0 \u00003\0", "“1\\u0000”", "UTF-16"],
  ["😀\u200b\n1\n\u200b😀 1\n", "“\\u200b😀”", "Line 3"],
  ["1\n\u00ad5 9\n", "“\\u00ad5”", "minus sign"],
  ["1\n0 10⁹\n", "“10⁹”", "not a whole number"],
  ["99999999999999999999\n1 2\n", "“99999999999999999999”", "1 row"],
  ["1\n1 2\u001bc\n", "“2\\u001bc”", "not a whole number"],
])("the message for %j quotes what was typed and names the cause", (input, quote, cause) => {
  const { message } = refusal(input);
  expect(message).toContain(quote);
  expect(message).toContain(cause);
});

test("each kind of note is given once, with the line of its first row", () => {
  expect(solve("line-drawing", "Title\n4\n\n1 1\n3 2\n5 5\n9 7\n").notes).toMatchObject([
    { code: "empty-segment", line: 4 },
    { code: "reversed-segment", line: 5 },
  ]);
});

test("bytes are read from a view's own stretch of its buffer, and are left as they were", () => {
  const buffer = Buffer.from("9991\n7 25999");
  expect(solve("line-drawing", buffer.subarray(3, -3)).answer).toBe(18);
  expect(String(buffer)).toBe("9991\n7 25999");
});

test("a wrong call is a programming error, not an InputError", () => {
  expect(() => solve("sudoku", "1")).toThrow(RangeError);
  expect(() => solve("line-drawing", LINES_SAMPLE, { lang: "fr" })).toThrow(RangeError);
  expect(() => solve("line-drawing", 5)).toThrow(TypeError);
  expect(() => solve("line-drawing", new Uint16Array(9))).toThrow(TypeError);
});

describe("limits", () => {
  test("64 MiB is read, and one byte more is refused", () => {
    const bytes = Buffer.alloc(LIMIT + 1, " ");
    bytes.write(LINES_SAMPLE);
    expect(solve("line-drawing", bytes.subarray(0, LIMIT)).answer).toBe(5);
    expect(refusal(bytes)).toMatchObject({ code: "too-large", line: null });
  });

  test("a string is measured in bytes", () => {
    expect(refusal("가".repeat(LIMIT / 2)).code).toBe("too-large");
  });

  test("a large count over a tiny input allocates nothing large", () => {
    const before = process.memoryUsage().arrayBuffers;
    expect(refusal("500000000\n1 2\n").code).toBe("count-mismatch");
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(1e6);
  });

  // Anything quadratic would take hours on these.
  const RUN = 2_000_000;
  test.each([" ", "\n", ",", "\u00a0", "\u200b", "+", '" ', '"+', "\\r", "\\n", "-", "x", "x\n"])(
    "a very long run of %j is skipped",
    (piece) => {
      expect(solve("line-drawing", `"${piece.repeat(RUN)}\n${LINES_SAMPLE}`).answer).toBe(5);
    },
  );

  test.each([
    ["9", "out-of-range"],
    ["9x", "not-a-number"],
    ["9 ", "wrong-row-length"],
    ["9\u0000", "not-a-number"],
  ])("a very long row of %j gets a short message", (piece, code) => {
    const error = refusal(`1\n0 ${piece.repeat(RUN)}\n`);
    expect(error.code).toBe(code);
    expect(error.message.length).toBeLessThan(300);
  });

  test("a string of more escapes than the tokenizer can take is still read", () => {
    expect(solve("line-drawing", `s = "1${"\\n".repeat(5 * RUN)}1 3"`).answer).toBe(2);
  });

  test("very many titles and leading zeros are fine", () => {
    expect(solve("line-drawing", `${"a1\n".repeat(RUN)}1\n-${"0".repeat(RUN)}4 3`).answer).toBe(7);
  });
});
