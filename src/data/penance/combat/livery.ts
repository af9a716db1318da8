import { updateDocument, type Data } from "../../../platform/documents";
import type { CasketClass } from "../../../rules/penance/combat/casket-tables";
import type { Faction } from "../../../rules/penance/pilot/pilot-tables";
import { casketArt, liveryOf } from "../../art";
import { casketOfPilot, type PilotActor } from "../pilot/links";

/** The picture of a class, for whichever of portrait and token shows a stock one. Each keeps its colours unless given a faction's. */
export function repainted(
  casket: Actor.Implementation,
  casketClass: CasketClass,
  faction?: Faction | "",
): Data {
  const [img, src] = [casket.img, casket.prototypeToken.texture.src].map((path) => {
    const livery = liveryOf(path);
    const fresh = livery === undefined ? path : casketArt(casketClass, faction ?? livery);
    return fresh === path ? null : fresh;
  });
  return { ...(img && { img }), ...(src && { prototypeToken: { texture: { src } } }) };
}

/** Puts a pilot's casket in their faction's colours. */
export async function paintCasketOf(pilot: PilotActor): Promise<void> {
  const casket = casketOfPilot(pilot);
  if (!casket?.isOwner) return;
  const art = repainted(casket, casket.system.class, pilot.system.faction);
  if (Object.keys(art).length > 0) await updateDocument(casket, art);
}
