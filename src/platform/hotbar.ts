import { documentAt, isData, type Data } from "./documents";
import { SYSTEM_ID } from "./system";

export interface MacroDraft {
  name: string;
  img: string;
  command: string;
}

/** `take` says whether a drop is its own, at once: Foundry does not wait. The slot comes as text, whatever the types say. */
export function onHotbarDrop(take: (data: Data, slot: number) => boolean): void {
  Hooks.on("hotbarDrop", (_bar, data: unknown, slot: unknown) => !(isData(data) && take(data, Number(slot))));
}

/** The Item that was dropped, if it was one and is at hand. */
export function droppedItem({ type, uuid }: Data): Item.Implementation | null {
  const found = type === "Item" && typeof uuid === "string" ? documentAt(uuid) : null;
  return found instanceof Item ? (found as unknown as Item.Implementation) : null;
}

/**
 * A macro of the system's compendium that was dropped, or null at once for anything else. Only its name, picture and
 * script are taken: a whole copy would name another author, and a player may create a macro only as its author.
 */
export function droppedPackMacro({ type, uuid }: Data): Promise<MacroDraft | null> | null {
  if (type !== "Macro" || typeof uuid !== "string" || !uuid.startsWith(`Compendium.${SYSTEM_ID}.`))
    return null;
  const loading = fromUuid(uuid as never) as Promise<MacroDraft | null>;
  return loading.then((macro) => macro && { name: macro.name, img: macro.img, command: macro.command });
}

/** Puts a script macro in a slot of this user's hotbar, making it unless they have its like already. */
export async function assignMacro(draft: MacroDraft, slot: number): Promise<void> {
  const known = game.macros.find(({ command, author }) => command === draft.command && author === game.user);
  const macro = known ?? (await Macro.create({ ...draft, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
