import { DATA_VERSION } from "../../data/action-record";
import { appearanceOf, isUnrevealed, type Appearance } from "../../data/appearance";
import { stampAt } from "../../data/stores";
import type { Audience } from "../../platform/chat";
import { worldActor, type Data } from "../../platform/documents";
import { t } from "../../platform/text";
import { definitionOf, type Plan } from "../commands";
import type { Order } from "../plan";
import { recordOf } from "../records";
import type { Request } from "../socket";

export interface Decision {
  request: Request;
  ticket: string;
  order: Order;
  asker: User.Implementation;
  plan: Plan;
  /** The place after the newest record, as that was when the plan was made. */
  sequence: number;
  rolls: Roll[];
}

/** The chat message that records an action. Its content is only a label: each client draws the message itself. */
export function messageData(decision: Decision): Data {
  const { request, ticket, order, asker, plan, sequence, rolls } = decision;
  const appearances = appearancesIn(decision);
  const title = t(`Command.${order.command.type}`);
  return {
    _id: order.id,
    type: "action",
    // Only a GM may post in another user's name.
    author: game.user.isGM ? asker.id : game.user.id,
    speaker: { alias: asker.name },
    content: `<p>${foundry.utils.escapeHTML(title)}</p>`,
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    ...audienceFor(request.audience, plan, appearances),
    system: {
      format: DATA_VERSION,
      ticket,
      command: order.command.type,
      asker: asker.id,
      sequence,
      cause: order.cause,
      forced: order.forced,
      events: plan.events,
      changes: plan.changes,
      played: plan.played ?? {},
      faces: appearances,
      writes: writesOf(plan),
      undoes: plan.undoes,
    },
  };
}

/** An action that answers or undoes another shows everyone as that one did. */
function appearancesIn({ request, order, plan }: Decision): Appearance[] {
  const earlier = recordOf(plan.undoes[0] ?? order.cause)?.faces ?? [];
  const setsUp = order.command.type !== "undo" && definitionOf(order.command.type).spec.setsUp;
  return plan.actors.flatMap((uuid) => {
    const actor = worldActor(uuid);
    const known = earlier.find((appearance) => appearance.actor === uuid);
    if (known || !actor) return known ?? [];
    const appearance = appearanceOf(actor, request);
    return setsUp && isUnrevealed(actor) ? { ...appearance, hidden: true } : appearance;
  });
}

function writesOf({ changes, made }: Plan): { actor: string; stamp: string }[] {
  return [...new Set(changes.map(({ actor }) => actor))]
    .filter((actor) => actor !== made)
    .map((actor) => ({ actor, stamp: stampAt(actor) ?? "" }));
}

/** The asker's roll mode, unless that would show the players something that they have not been shown. */
function audienceFor(chosen: Audience, { events, undoes }: Plan, appearances: Appearance[]): Audience {
  const undone = recordOf(undoes[0] ?? "")?.parent;
  if (undone && undone.whisper.length > 0)
    return { whisper: undone.whisper.filter((id) => id !== null), blind: undone.blind };

  const named = new Set(events.map(({ actor }) => actor));
  const concerned = appearances.filter(({ actor }) => named.has(actor));
  if (chosen.whisper.length > 0 || concerned.some(({ hidden }) => !hidden)) return chosen;
  const actors = concerned.flatMap(({ actor }) => worldActor(actor) ?? []);
  const knowing = game.users.filter(
    (user) => user.isGM || actors.some((actor) => actor.testUserPermission(user, "OWNER")),
  );
  return { whisper: knowing.map(({ id }) => id), blind: false };
}
