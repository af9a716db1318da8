import type * as v from "valibot";
import type { Rolling } from "./dice";
import type { State } from "./play";

/** In place of a list of pieces, where only a GM may send a command. */
export const GM_ONLY = null;
export const gmOnly = (): typeof GM_ONLY => GM_ONLY;

export type FieldsOf<Schema extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Schema, undefined>>;

/**
 * What a command reads of the map, where that has hexes. `ground`: the places of its own units and, unless it is
 * bare, the board with every place. `everyone`: the board, every place, and each unit that stands on one.
 */
export type MapNeed = "ground" | "everyone";

/** All that there is to say of a command. Its type, validation, dispatch and API function derive from this. */
export interface CommandSpec<APlay, Schema extends v.ObjectEntries, Args> {
  /** Its fields. The pieces that they name are the ones that the rule can reach. */
  schema: Schema;
  /** The fields that its `game.penance` function takes in order; the rest are options. Null to write one by hand. */
  args: Args;
  /** The pieces that the sender must own. */
  rights(command: FieldsOf<Schema>): string | string[] | typeof GM_ONLY;
  /** Who heads its message, where its rights do not say. */
  about?(command: FieldsOf<Schema>): string;
  /** It gets a unit ready, so it must not announce one that the players have not met. */
  setsUp?: true;
  /** It can harm a unit, so it reaches whoever could step in, or would gain by a fall. */
  fights?: true;
  /** What comes of it is kept outside the pieces, as the tracker keeps initiative, so undo could not take it back. */
  irreversible?: true;
  /** Its rule reads the long tables, which are fetched before it runs. */
  usesTables?: true;
  /** Likewise the card library, even in a world that has no deck. */
  usesCards?: true;
  /** The two pieces between which the referee measures `distance`, whatever the sender claims. */
  measures?(command: FieldsOf<Schema>): [from: string | undefined, to: string];
  map?(command: FieldsOf<Schema>): MapNeed | undefined;
  /**
   * For what a person has already done by hand, such as dragging a token. It sets that piece back to how it was and
   * gives its id, so that the change is recorded and can be undone, but is not written a second time.
   */
  alreadyDone?(state: State, command: FieldsOf<Schema>): string | undefined;
  /** A generator, if it rolls dice. */
  run(play: APlay, command: FieldsOf<Schema>): Rolling<void> | void;
}

export type AnyCommandSpec<APlay = never> = CommandSpec<APlay, v.ObjectEntries, readonly string[] | null>;

const defined = new WeakSet<object>();

/** A game's `defineCommand`. */
export function commandDefiner<APlay>() {
  return <Schema extends v.ObjectEntries, const Args extends readonly (keyof Schema & string)[] | null>(
    spec: CommandSpec<APlay, Schema, Args>,
  ): CommandSpec<APlay, Schema, Args> => {
    defined.add(spec);
    return spec;
  };
}

type CommandsIn<Exports> = {
  [
    Name in keyof Exports as Exports[Name] extends { schema: object; run: unknown } ? Name : never
  ]: Exports[Name];
};

/** The commands among some modules' exports. A command's type is the name that it is exported under. */
export function commandsIn<Exports extends Record<string, object | string | number>>(
  exports: Exports,
): CommandsIn<Exports> {
  const commands = Object.entries(exports).filter(
    ([, value]) => typeof value === "object" && defined.has(value),
  );
  return Object.fromEntries(commands) as CommandsIn<Exports>;
}

/** Any one of these commands, with its type. */
export type CommandOf<Specs extends Record<string, { schema: v.ObjectEntries }>> = {
  [Type in keyof Specs]: { type: Type } & FieldsOf<Specs[Type]["schema"]>;
}[keyof Specs];

export function* runCommand<APlay>(
  specs: Record<string, AnyCommandSpec<APlay>>,
  play: APlay,
  command: { type: string },
): Rolling<void> {
  const spec = specs[command.type];
  if (!spec) throw new Error(`The command "${command.type}" is not among those given.`);
  const rolling = spec.run(play, command);
  if (rolling) yield* rolling;
}
