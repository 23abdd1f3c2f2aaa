// What is being built. Netlify sets these variables at build time only.

export const { CONTEXT, BRANCH = "", COMMIT_REF = "" } = process.env;
export const IS_PREVIEW = Boolean(CONTEXT) && CONTEXT !== "production";
