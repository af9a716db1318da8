import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { pilotPiece } from "../../../data/penance/pieces";
import type { PilotActor } from "../../../data/penance/pilot/links";
import { pilotsGrow, setting } from "../../../data/settings";
import { confirmed } from "../../../platform/confirm";
import { t } from "../../../platform/text";
import { isDead } from "../../../rules/penance/crew";
import { STORY_PARTS } from "../../../rules/penance/growth/generation";
import type { Exploits } from "../../../rules/penance/growth/growth-state";
import { MAX_SCARS, SKILL_TIERS } from "../../../rules/penance/growth/growth-tables";
import { qualitiesOf } from "../../../rules/penance/growth/qualities";
import { mayRetire } from "../../../rules/penance/growth/retirement";
import { around, type Click } from "../../common/clicks";
import { level, type Level } from "../../common/figures";
import { usePart } from "../../parts";
import { onPilot } from "../clicks";

/** For the `growth-panel` partial. */
export interface GrowthPanel {
  grows: boolean;
  xp: (Level & { next: string }) | false;
  scars: string;
  exploits: Exploits | false;
  maySave: boolean;
  mayGive: boolean;
  mayRetire: boolean;
  mayRecall: boolean;
}

export function growthPanel(actor: PilotActor): GrowthPanel | false {
  const pilot = pilotPiece(actor);
  const grows = pilotsGrow();
  const { isGM } = game.user;
  if (!grows && !(isGM && (pilot.retired || setting("soulstoneEnergy")))) return false;
  const isServing = !isDead(pilot) && !pilot.retired;
  const next = SKILL_TIERS.find(({ xp }) => xp > pilot.xp);
  return {
    grows,
    xp: grows &&
      setting("skills") && {
        ...level(pilot.xp, next?.xp ?? pilot.xp),
        next: next ? t("Growth.nextSkill", { xp: next.xp }) : t("Growth.allSkills"),
      },
    scars: t("Growth.outOf", { count: qualitiesOf(pilot, "scar").length, most: MAX_SCARS }),
    exploits: grows && pilot.mission.id !== "" && pilot.growth.exploits,
    maySave: grows && actor.isOwner && isServing,
    mayGive: isGM && isServing,
    mayRetire: grows && actor.isOwner && isServing && !pilot.mission.id && (isGM || mayRetire(pilot)),
    mayRecall: isGM && pilot.retired,
  };
}

export interface StoryField {
  part: string;
  label: string;
  value: string;
}

/** Shown for a pilot who has a story, and for any in a world whose pilots grow. */
export function storyFields({ system: { story } }: PilotActor): StoryField[] | false {
  const fields = STORY_PARTS.map((part) => ({ part, label: t(`Origins.part.${part}`), value: story[part] }));
  return (pilotsGrow() || fields.some(({ value }) => value)) && fields;
}

async function retire(pilot: PilotActor): Promise<unknown> {
  const isSure = await confirmed({
    title: "Growth.retire",
    paragraphs: [t("Growth.retireQuestion", { name: pilot.name })],
  });
  return isSure && (await attempt((options) => api.retire(pilot, options)));
}

export const GROWTH_CLICKS: Record<string, Click> = {
  give: onPilot((pilot) => usePart("campaign", ({ openGift }) => openGift(pilot))),
  retire: onPilot(retire),
  recall: onPilot((pilot) => attempt(() => api.recall(pilot))),
  willpowerSave: onPilot((pilot) => attempt(() => api.willpowerSave(pilot))),
  usePower: onPilot((pilot, button) =>
    attempt((options) => api.usePower(pilot, around(button, "item-id"), options)),
  ),
  openChronicle: () => usePart("campaign", ({ openChronicle }) => openChronicle()),
};
