import { spawnSync } from "node:child_process";
import { ToolError } from "../support/command";

export const ZIP_NAME = "penance.zip";

const GITHUB_REMOTE =
  /^(?:(?:https?|ssh|git):\/\/)?(?:[^@/]+@)?github\.com(?::\d+\/|[:/])([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

/** The address of the `origin` remote, or an empty string where there is none. */
export function originOf(folder: string): string {
  const git = spawnSync("git", ["config", "--get", "remote.origin.url"], { cwd: folder, encoding: "utf8" });
  return git.status === 0 ? git.stdout.trim() : "";
}

/** The repository's page: the one that a workflow is running in, or else `origin` if that is on GitHub. */
export function repositoryUrl(env: NodeJS.ProcessEnv, origin: string): string | undefined {
  if (env.GITHUB_SERVER_URL && env.GITHUB_REPOSITORY)
    return `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}`;
  const name = GITHUB_REMOTE.exec(origin)?.[1];
  return name && `https://github.com/${name}`;
}

/** The tag that the release goes out under: the one that a workflow is running for, or else `v<version>`. */
export function releaseTag(env: NodeJS.ProcessEnv, version: string): string {
  const tag = env.GITHUB_REF_TYPE === "tag" ? env.GITHUB_REF_NAME : undefined;
  if (tag === undefined) return `v${version}`;
  if (tag === `v${version}` || tag === version) return tag;
  throw new ToolError(`The tag is ${tag}, but system.json has version ${version}. They must agree.`);
}

/** The manifest's addresses. Foundry looks for updates at `manifest`, so that one follows the latest release. */
export function manifestAddresses(repository: string | undefined, tag: string): Record<string, string> {
  if (!repository) return {};
  return {
    url: repository,
    bugs: `${repository}/issues`,
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/${tag}/${ZIP_NAME}`,
  };
}
