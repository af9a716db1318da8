import type { ActionResult, Command } from "../actions/commands";
import { send, worldConverted, type SendOptions } from "../actions/send";
import { isOutdated } from "../data/migration";
import { resolve, resolveAll, type Pointed, type Target, type Targets } from "./targets";

/** Turns targets into the UUIDs that a command carries. */
export interface Naming {
  one(target: Target): string;
  /** Two linked tokens of one actor are one target. */
  all(targets: Targets): string[];
}

/** Sends the command that `write` gives, noting the tokens that it was aimed by. */
export async function order(
  write: (name: Naming) => Command,
  options: SendOptions = {},
): Promise<ActionResult> {
  if (isOutdated()) await worldConverted();
  const tokens: string[] = [];
  const note = ({ actor, token }: Pointed): string => {
    if (token) tokens.push(token.uuid);
    return actor.uuid;
  };
  const command = write({
    one: (target) => note(resolve(target)),
    all: (targets) => [...new Set(resolveAll(targets).map(note))],
  });
  return await send(command, { ...options, tokens });
}
