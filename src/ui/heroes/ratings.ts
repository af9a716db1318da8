import { storedSystem } from "../../platform/documents";
import { t } from "../../platform/text";
import { ATTRIBUTES, MAX_RATING } from "../../rules/heroes/state";
import { pips, type Pip } from "../common/figures";
import { limitsOf } from "../common/number-fields";
import { abilitiesAmong } from "./abilities";
import { attributeName, type HeroActor } from "./pool";

/** An attribute, an ability or Resources, as both tabs of the sheet show it. */
export interface Rating {
  /** What `spendPoint` calls it. */
  id: string;
  name: string;
  value: number;
  min: number;
  max: number;
  stars: Pip[];
  /** The form field that holds it. An ability is an Item, and has none. */
  field?: string;
  img?: string | null;
  hint?: string;
}

export interface Ratings {
  attributes: Rating[];
  abilities: Rating[];
  resources: Rating;
}

/** Creation edits what is `stored`. Play shows what is in force, with Active Effects. */
export function ratingsOf(actor: HeroActor, { stored }: { stored: boolean }): Ratings {
  const read = (document: HeroActor | Item.Implementation, path: string): number =>
    Number(foundry.utils.getProperty(stored ? storedSystem(document) : document.system, path));
  const own = (id: string, path: string, name: string, min: number): Rating => ({
    ...rating(id, name, read(actor, path), min),
    field: `system.${path}`,
    hint: t(`Hero.about.${id}`),
  });
  return {
    attributes: ATTRIBUTES.map((id) => own(id, `attributes.${id}`, attributeName(id), 1)),
    resources: own("resources", "resources", t("Hero.resources"), 0),
    abilities: abilitiesAmong(actor.items.contents).map((item) => ({
      ...rating(item.id ?? "", item.name, read(item, "rank"), 0),
      img: item.img,
      hint: item.system.skill ? t("Hero.skill") : undefined,
    })),
  };
}

function rating(id: string, name: string, value: number, min: number): Rating {
  return { id, name, value, min, max: MAX_RATING, stars: pips(value, MAX_RATING) };
}

/** A star fills in the field beside it, which then saves as if typed in. The last lit star puts itself out. */
export function pickStar(star: HTMLElement): void {
  const field = star.closest(".rating")?.querySelector("input");
  if (!field) return;
  const picked = Number(star.dataset.key);
  field.value = String(picked === Number(field.value) ? Math.max(limitsOf(field).min, picked - 1) : picked);
  field.dispatchEvent(new Event("change", { bubbles: true }));
}
