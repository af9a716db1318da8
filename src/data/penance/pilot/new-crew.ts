import { createActors, type Data } from "../../../platform/documents";
import type { CasketClass } from "../../../rules/penance/combat/casket-tables";
import type { Faction } from "../../../rules/penance/pilot/pilot-tables";
import { casketArt, PILOT_ART } from "../../art";
import { copyOf, type WeaponItem } from "../combat/armoury";
import type { RecruitData } from "../growth/recruit";
import type { CasketActor, PilotActor } from "./links";

/** The skill in which a new pilot has a point. */
export const TRAININGS = ["repair", "piloting", "none"] as const;

export interface CrewOrder {
  player: User.Implementation | undefined;
  faction: Faction;
  casketClass: CasketClass;
  weapons: readonly WeaponItem[];
  training: (typeof TRAININGS)[number];
  pilotName: string;
  casketName: string;
  /** What generation has given the pilot. */
  recruit?: RecruitData;
}

export interface NewCrew {
  pilot: PilotActor;
  casket: CasketActor;
}

/** Makes a pilot and a casket, already linked, in one write. Null if a module has vetoed either. */
export async function createCrew(order: CrewOrder): Promise<NewCrew | null> {
  const casketId = foundry.utils.randomID();
  const made = await createActors([{ ...casketData(order), _id: casketId }, pilotData(order, casketId)]);
  const pilot = made.find((actor) => actor.isType("pilot"));
  const casket = made.find((actor) => actor.isType("casket"));
  if (!pilot || !casket) return null;
  if (order.player && !order.player.character) await order.player.update({ character: casket.id });
  return { pilot, casket };
}

function crewMember({ player }: CrewOrder, name: string, img: string): Data {
  const disposition = CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return {
    name,
    img,
    ownership: player?.id ? { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {},
    prototypeToken: { name, actorLink: true, disposition, texture: { src: img } },
  };
}

function casketData(order: CrewOrder): Data {
  return {
    ...crewMember(order, order.casketName, casketArt(order.casketClass, order.faction)),
    type: "casket",
    system: { class: order.casketClass },
    items: order.weapons.map(copyOf),
  };
}

function pilotData(order: CrewOrder, casketId: string): Data {
  const { faction, training, recruit } = order;
  return {
    ...crewMember(order, order.pilotName, PILOT_ART[faction]),
    type: "pilot",
    system: {
      faction,
      casket: `Actor.${casketId}`,
      ...(training !== "none" && { [training]: 1 }),
      ...recruit?.system,
    },
    items: recruit?.items ?? [],
  };
}
