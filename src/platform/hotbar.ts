import { documentAt, isData, type Data } from "./documents";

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

/** Puts a script macro in a slot of this user's hotbar, making it unless they have its like already. */
export async function assignMacro(draft: MacroDraft, slot: number): Promise<void> {
  const known = game.macros.find(({ command, author }) => command === draft.command && author === game.user);
  const macro = known ?? (await Macro.create({ ...draft, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
