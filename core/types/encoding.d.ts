export function legacyHookDecode(input: Uint8Array, fallback?: string): string;
