import { ALL_PARTS, buildParts } from "./build/parts.ts";

const named = process.argv.slice(2);
await buildParts(named.length > 0 ? named : ALL_PARTS);
