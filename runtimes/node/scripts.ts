// preload.ts and sifter.ts run as programs of their own. The build bundles each, and puts its text here.

declare const NODE_PRELOAD: string;
declare const NODE_SIFTER: string;

export const preloadScript = (): string => NODE_PRELOAD;
export const sifterScript = (): string => NODE_SIFTER;
