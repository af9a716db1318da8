import { attempt } from "../../actions/attempt";
import { recordOf } from "../../actions/records";
import { api } from "../../api";
import { nameOf, nameOn } from "../../data/appearance";
import type { PartName } from "../../data/parts";
import { waitingOn, type AnyWaiting } from "../../data/waiting";
import { askForPart } from "../parts";
import { actorAround, around, type Click } from "./clicks";

/** One way to answer what waits. */
export interface Choice {
  key: string;
  icon: string;
  label: string;
  detail?: string;
  /** A lesser choice, beside the main one. */
  minor?: boolean;
  run(event: MouseEvent): unknown;
}

/** What one action has left waiting on one actor, as this user sees it. */
export interface Matter {
  /** What kind of thing it is, such as "Waiting to be rolled". */
  heading: string;
  text: string;
  /** Whom it waits for, to tell a user who has no choices. */
  waitsFor: string;
  /** Those that this user can make. */
  choices: Choice[];
}

/** How some kinds of waiting are shown and answered. Sheets, messages and lists all draw from this. */
export interface WaitingKind {
  kinds: readonly AnyWaiting["kind"][];
  /** `name` gives what this user calls an actor. */
  matter(actor: Actor.Implementation, cause: string, name: (uuid: string) => string): Matter | null;
  /** For a message, once the last action to answer it was of this type, or "" if none is known. */
  settled(by: string, name: string): string;
}

/** The kinds that an optional part adds as it arrives. */
const KINDS_IN_PARTS: Partial<Record<AnyWaiting["kind"], PartName>> = {
  discard: "cards",
  scar: "campaign",
  skill: "campaign",
  oppose: "heroes",
  guts: "heroes",
};

const registered: WaitingKind[] = [];

export function addWaitingKind(kind: WaitingKind): void {
  registered.push(kind);
}

export function waitingKind(kind: AnyWaiting["kind"] | undefined): WaitingKind | undefined {
  const part = kind && KINDS_IN_PARTS[kind];
  if (part) askForPart(part);
  return registered.find(({ kinds }) => kinds.some((one) => one === kind));
}

export function matterOf(
  actor: Actor.Implementation,
  cause: string,
  name: (uuid: string) => string = nameOf,
): Matter | null {
  const entry = waitingOn(actor).find((one) => one.cause === cause);
  return waitingKind(entry?.kind)?.matter(actor, cause, name) ?? null;
}

/** For the `waiting` partial. */
export interface WaitingRow extends Pick<Matter, "heading" | "text"> {
  actor: string;
  cause: string;
  choices: Omit<Choice, "run">[];
  mayWaive: boolean;
  /** The actor's name, in a list of several. */
  who?: string;
}

/** A row for each action that has left something waiting on these actors, oldest first. */
export function waitingRows(actors: readonly (Actor.Implementation | null)[]): WaitingRow[] {
  return actors
    .filter((actor) => actor !== null)
    .flatMap((actor) =>
      [...new Set(waitingOn(actor).map(({ cause }) => cause))].flatMap((cause) => {
        const matter = matterOf(actor, cause, (uuid) => nameOn(recordOf(cause), uuid));
        if (!matter) return [];
        // The main choice comes last, at the end of the row.
        return {
          ...matter,
          choices: matter.choices.toReversed(),
          actor: actor.uuid,
          cause,
          mayWaive: game.user.isGM,
        };
      }),
    );
}

export const WAITING_CLICKS: Record<string, Click> = {
  answerWaiting(target, event) {
    const actor = actorAround(target, "waiter");
    const choices = actor && matterOf(actor, around(target, "cause"))?.choices;
    return choices?.find(({ key }) => key === around(target, "key"))?.run(event);
  },
  waiveWaiting(target) {
    const actor = actorAround(target, "waiter");
    const entries = actor ? waitingOn(actor).filter(({ cause }) => cause === around(target, "cause")) : [];
    return attempt(async () => {
      if (actor) for (const { id } of entries) await api.waive(actor, id);
    });
  },
};
