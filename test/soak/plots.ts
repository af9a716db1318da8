import type { Call, chooser } from "./commands";
import type { Participant } from "./participant";

/** What a plot has to work with. Others act meanwhile, so any step may be refused. */
export interface Stage extends ReturnType<typeof chooser> {
  send: (...call: Call) => Promise<{ id?: string; refused?: string }>;
  actor: Participant["actor"];
}

/** A few calls that bring about what chance seldom would. The key names the commands and events that it aims at. */
export type Plots<Extra = object> = Record<string, (stage: Stage & Extra) => Promise<unknown>>;

export const FORCE = { force: true };

/** The keys of those whose aims have not all been met. */
export async function unmetIn<Extra>(plots: Plots<Extra>, user: Participant) {
  const met = await user.look(() => [
    ...new Set(
      game.messages.contents.flatMap(({ system }) => [
        system.command,
        ...(system.events ?? []).map(({ type }) => type),
      ]),
    ),
  ]);
  return Object.keys(plots).filter((aims) => aims.split(" ").some((aim) => !met.includes(aim)));
}

/** One whose aim has not been met yet, while there is any. */
export async function nextPlot<Extra>(
  plots: Plots<Extra>,
  user: Participant,
  { oneOf }: ReturnType<typeof chooser>,
) {
  const unmet = await unmetIn(plots, user);
  return plots[oneOf(unmet.length > 0 ? unmet : Object.keys(plots))];
}
