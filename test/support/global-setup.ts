import { buildSandbox } from "../../sandbox/server/build";

/** Builds the sandbox's client once, ahead of the workers. */
export default async function globalSetup() {
  await buildSandbox();
}
