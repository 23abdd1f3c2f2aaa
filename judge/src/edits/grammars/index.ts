import type { Language } from "@dice-and-lines/core/problems";
import type { Grammar } from "./grammar.ts";
import { java } from "./java.ts";
import { javascript } from "./javascript.ts";
import { c, cpp } from "./native.ts";
import { python } from "./python.ts";

export const GRAMMARS: Record<Language, Grammar> = { c, cpp, java, python, javascript };
