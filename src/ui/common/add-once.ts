import { notify, t } from "../../platform/text";

/** The items that have been asked for and have not yet arrived. */
const arriving = new Set<string>();

/** Runs `add` unless the actor has an item of that type and name: a second scar or ability would count twice. */
export async function addOnce(
  actor: Actor.Implementation,
  { type, name }: { type: string; name: string },
  add: () => Promise<unknown>,
): Promise<unknown> {
  const wanted = name.toLowerCase();
  const owned = actor.items.find((item) => item.type === type && item.name.toLowerCase() === wanted);
  const key = `${actor.uuid} ${type} ${wanted}`;
  if (owned) notify("warn", t("Sheet.alreadyHas", { name: actor.name, item: owned.name }));
  if (owned || arriving.has(key)) return null;
  arriving.add(key);
  try {
    return await add();
  } finally {
    arriving.delete(key);
  }
}
