import { decodeSource } from "@dice-and-lines/judge";
import { expect, test } from "vitest";

const CP949 = { 답: [0xb4, 0xe4], 합: [0xc7, 0xd5], 똠: [0x8c, 0x63], 쀍: [0x97, 0xcd] };
const ENCODERS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  CP949: (text) => Buffer.from([...text].flatMap((letter) => CP949[letter] ?? letter.charCodeAt(0))),
};

test.each(Object.entries(ENCODERS))("a source saved as %s is read", (_, encode) => {
  for (const text of [
    "print(1)\n",
    "답 = 1\n",
    "# 합\nprint(1)\n",
    "똠 = 1\n",
    "답똠 = 합 = 답 = 1 # 쀍\n",
  ]) {
    expect(decodeSource(encode(text))).toBe(text);
  }
});
