import { viewedSceneId } from "../../../data/map";
import { tokensPlacedBy } from "../../../data/penance/settlement/enemy-marks";
import { listed, plural, t } from "../../../platform/text";
import { rowNamed, totalHp } from "../../../rules/penance/settlement/missions";
import { EXPERTISES, type MissionOffer } from "../../../rules/penance/settlement/settlement-state";
import type { Choices } from "../../common/figures";
import { nameIn, ownPilots, type TownContext } from "./town-context";
import { undoOf } from "./undoing";

interface MissionCard {
  id: string;
  difficulty: string;
  faction: string;
  about: string;
  chosen: boolean;
  /** Only the GM is told what is waiting. */
  secrets: { enemies: string[]; hp: string; modifier: string } | false;
}

/** One of this user's pilots who has a kind of card to name before they set out. */
interface Expert {
  id: string;
  label: string;
  kinds: { kind: string; label: string; named: boolean }[];
}

export interface MissionsView {
  cards: MissionCard[];
  experts: Expert[];
  choosing: boolean;
  /** For the GM, where there are enemies to place and a scene to put them on. */
  scenes: { choices: Choices; value: string } | false;
  chosen: { name: string; undo: string | false; placed: string; mayPlace: boolean } | false;
}

/** The scene that the GM has picked, or else the one in view. */
export function sceneFor(picked: string): Scene.Implementation | undefined {
  return game.scenes.get(picked) ?? game.scenes.get(viewedSceneId()) ?? game.scenes.contents[0];
}

export function missionsView(context: TownContext, pickedScene: string): MissionsView {
  const { offers, chosen } = context.town.phase;
  const { isGM } = game.user;
  const scene = sceneFor(pickedScene);
  const tokens = isGM ? tokensPlacedBy(chosen.action) : [];
  const hasEnemies = offers.some(({ id, enemies }) => id === chosen.offer && enemies.length > 0);
  const mayPlace = hasEnemies && scene !== undefined && !tokens.some(({ parent }) => parent === scene);
  const scenes = listed([...new Set(tokens.flatMap(({ parent }) => parent?.name ?? []))]);
  const cards = offers
    .filter(({ id }) => !chosen.action || id === chosen.offer)
    .map((offer) => cardFor(context, offer));
  const [card] = cards;
  return {
    cards,
    experts: expertsIn(context),
    choosing: isGM && !chosen.action,
    scenes: isGM &&
      scene !== undefined &&
      (hasEnemies || !chosen.action) && {
        choices: Object.fromEntries(game.scenes.map(({ id, name }) => [id, name])),
        value: scene.id ?? "",
      },
    chosen: isGM &&
      chosen.action !== "" && {
        name: card ? t("Settlement.missionName", { faction: card.faction, difficulty: card.difficulty }) : "",
        undo: undoOf(chosen.action),
        placed: tokens.length > 0 ? plural("Settlement.placed", tokens.length, { scenes }) : "",
        mayPlace,
      },
  };
}

function expertsIn(context: TownContext): Expert[] {
  return ownPilots(context).flatMap(({ id, boons, mission }): Expert | [] => {
    const boon = boons.find(({ expertise }) => expertise);
    if (!boon || mission.id) return [];
    return {
      id,
      label: t("Settlement.modifier", { name: nameIn(context, id), text: boon.name }),
      kinds: EXPERTISES.map((kind) => ({
        kind,
        label: t(`Boon.expertise.${kind}`),
        named: kind === boon.expertise,
      })),
    };
  });
}

function cardFor({ town, catalog: { tables } }: TownContext, offer: MissionOffer): MissionCard {
  const faction = rowNamed(tables["enemy-factions"], offer.faction);
  const modifier = rowNamed(tables["mission-modifiers"], offer.modifier);
  const { enemies } = offer;
  return {
    id: offer.id,
    difficulty: rowNamed(tables["mission-difficulty"], offer.difficulty)?.name ?? "",
    faction: faction?.name ?? "",
    about: faction?.text ?? "",
    chosen: offer.id === town.phase.chosen.offer,
    secrets: game.user.isGM && {
      enemies: enemies.map(({ name, count }) => t("Settlement.enemies", { name, count })),
      hp: enemies.length > 0 ? t("Settlement.enemyHp", { hp: totalHp(enemies) }) : t("Settlement.anomaly"),
      modifier: modifier ? t("Settlement.modifier", { name: modifier.name, text: modifier.text }) : "",
    },
  };
}
