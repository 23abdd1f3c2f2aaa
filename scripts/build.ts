import { buildParts } from "./build/parts.ts";

await buildParts(process.argv.slice(2));
