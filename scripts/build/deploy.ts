/** What is being built. Netlify sets these variables at build time only. */
export interface Deploy {
  context: string;
  branch: string;
  commit: string;
}

export function deployFrom(env: NodeJS.ProcessEnv): Deploy {
  return { context: env.CONTEXT || "production", branch: env.BRANCH ?? "", commit: env.COMMIT_REF ?? "" };
}

export function isPreview({ context }: Deploy): boolean {
  return context !== "production";
}
