import { STATUSES } from "../../data/statuses";
import { openSheet } from "../../platform/applications";
import { t } from "../../platform/text";
import { around, type Click } from "./clicks";

const EFFECT_ART = "systems/penance/assets/icons/aura.svg";

export interface EffectRow {
  uuid: string;
  name: string;
  img: string | null;
  enabled: boolean;
}

/** An actor's Active Effects, less the icons that the system keeps for itself. */
export function effectRows(actor: Actor.Implementation): EffectRow[] {
  return [...actor.allApplicableEffects()]
    .filter((effect) => !STATUSES.some((status) => effect.statuses.has(status)))
    .map(({ uuid, name, img, disabled }) => ({ uuid, name, img, enabled: !disabled }));
}

interface Sheet {
  document: Actor.Implementation;
}

function effectAt(target: Element, { document }: Sheet): ActiveEffect.Implementation | undefined {
  return [...document.allApplicableEffects()].find(({ uuid }) => uuid === around(target, "effect"));
}

export const EFFECT_CLICKS: Record<string, Click<Sheet>> = {
  createEffect: async (_target, _event, { document }) => {
    const [effect] = await document.createEmbeddedDocuments("ActiveEffect", [
      { name: t("Effects.new"), img: EFFECT_ART },
    ]);
    openSheet(effect);
  },
  openEffect: (target, _event, sheet) => openSheet(effectAt(target, sheet)),
  toggleEffect: (target, _event, sheet) => {
    const effect = effectAt(target, sheet);
    return effect?.update({ disabled: !effect.disabled });
  },
  deleteEffect: (target, _event, sheet) => effectAt(target, sheet)?.deleteDialog(),
};
