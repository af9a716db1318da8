import { bundleOf, type Bundle } from "./bundle";

/** The optional parts of the system. Each is a script of its own, made from its file in `src/optional`. */
export const PART_NAMES = ["cards", "units", "campaign", "heroes"] as const;
export type PartName = (typeof PART_NAMES)[number];

/** What a part's file exports. Only `api/parts.ts` and `ui/parts.ts` know what is in their layer's share. */
export interface OptionalPart {
  /** Adds its commands, lines and kinds of waiting. */
  register(): void;
  api?: unknown;
  views: unknown;
}

/** The build reads these off each part's rules, in `tools/builder/part-commands.ts`. */
declare const __PART_COMMANDS__: Record<PartName, Record<"derived" | "others", string[]>>;
const COMMANDS = __PART_COMMANDS__;

const bundles = new Map<PartName, Bundle<OptionalPart>>();

export function addPart(name: PartName, importIt: () => Promise<OptionalPart>): void {
  const arrived = (part: OptionalPart): void => {
    part.register();
    Hooks.callAll("penance.partLoaded", name);
  };
  bundles.set(name, bundleOf(importIt, arrived));
}

export function partNamed(name: PartName): Bundle<OptionalPart> {
  const bundle = bundles.get(name);
  if (!bundle) throw new Error(`The part "${name}" has not been added.`);
  return bundle;
}

const homes = new Map(
  PART_NAMES.flatMap((name) =>
    Object.values(COMMANDS[name])
      .flat()
      .map((type) => [type, name]),
  ),
);

/** The part that defines a type of command. Undefined for the base game's. */
export function partDefining(type: string): PartName | undefined {
  return homes.get(type);
}

/** The types of the parts' commands whose `game.penance` function derives from their `args`. */
export const DERIVED_IN_PARTS = PART_NAMES.flatMap((name) => COMMANDS[name].derived);
