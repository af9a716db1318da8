import { buildSandbox } from "../../../sandbox/server/index";

/** Builds the sandbox's page once, ahead of the workers. */
export default async function globalSetup() {
  await buildSandbox();
}
