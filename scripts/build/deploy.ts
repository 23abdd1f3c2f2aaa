// What is being built. Netlify sets these variables at build time only.

export const CONTEXT = process.env.CONTEXT;
export const BRANCH = process.env.BRANCH ?? "";
export const COMMIT_REF = process.env.COMMIT_REF ?? "";
export const IS_PREVIEW = Boolean(CONTEXT) && CONTEXT !== "production";
