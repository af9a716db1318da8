import { MAX_WEAPON_DAMAGE } from "../../data/penance/combat/weapon";
import { type Parts, type WindowOptions } from "../../platform/applications";
import { storedSystem, type Data } from "../../platform/documents";
import { templatePath } from "../../platform/system";
import { listed, t } from "../../platform/text";
import { MAX_RATING } from "../../rules/heroes/state";
import { GRIPS, WEAPON_KINDS } from "../../rules/penance/combat/attack-tables";
import { QUALITY_KINDS } from "../../rules/penance/growth/growth-tables";
import { FIBRES, THREAD_NUMBERS, THREAD_STATES } from "../../rules/penance/threads/thread-tables";
import { WOUND_CARDS, WOUND_KINDS, WOUND_STATES } from "../../rules/penance/pilot/wound-tables";
import { usePart, viewsOf, withParts } from "../parts";
import type { WeaponTraits } from "../penance/cards/weapon-traits";
import { qualityInWords } from "../penance/cards/wording";
import { InPlaceItemSheet } from "./application";
import { around, pressable } from "./clicks";
import { options, type Choices } from "./figures";
import { itemHeading, type ItemHeading } from "./item-heading";
import { notesOf, type Notes } from "./notes";
import { partialsLoaded } from "./templates";

interface ItemContext extends ItemHeading, Particulars {
  source: Data;
  editable: boolean;
  locked: boolean;
  held: boolean;
  notes: Notes;
}

/** One sheet for every type of Item: each is a few fields, what the rules make of them, and a description. */
export class PenanceItemSheet extends InPlaceItemSheet<Item.Implementation> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance", "penance-item"],
    window: { resizable: true },
    position: { width: 480, height: 480 },
    form: { submitOnChange: true },
    actions: pressable<PenanceItemSheet>({
      addTrait: (target, _event, { document }) =>
        document.isType("weapon") &&
        usePart("cards", ({ addTrait }) => addTrait(document, around(target, "key"))),
      removeTrait: (target, _event, { document }) =>
        document.isType("weapon") &&
        usePart("cards", ({ removeTrait }) => removeTrait(document, around(target, "key"))),
    }),
  };

  static override PARTS: Parts = { sheet: { template: templatePath("common/item-sheet") } };

  protected override async _prepareContext(): Promise<ItemContext> {
    await partialsLoaded();
    const item = this.document;
    const source = storedSystem(item);
    return {
      ...itemHeading(item),
      source,
      editable: this.isEditable,
      // A pilot's wounds and a casket's threads are the GM's to correct.
      locked: item.actor !== null && !game.user.isGM,
      held: item.actor !== null,
      ...(await withParts(() => particulars(item))),
      notes: await notesOf(item, "description"),
    };
  }
}

/** What only one type of Item shows, under that type's name. */
interface Particulars {
  thread?: { numbers: Choices; states: Choices; fibres: Choices; works: string; loss: string };
  wound?: { cards: Choices; states: Choices | null; kind: string; effect: string; fingers: string };
  weapon?: { kinds: Choices; grips: Choices; isShield: boolean; maxDamage: number; traits?: WeaponTraits };
  trait?: { kinds: Choices; isBargain: boolean; effect: string };
  ability?: { maxRank: number };
}

function particulars(item: Item.Implementation): Particulars {
  if (item.isType("thread")) {
    const { number } = item.system;
    return {
      thread: {
        numbers: options(THREAD_NUMBERS, "Thread", ".name"),
        states: options(THREAD_STATES, "ThreadState", ".name"),
        fibres: options(FIBRES, "Fibre", ".name"),
        works: t(`Thread.${number}.works`),
        loss: t(`Thread.${number}.loss`),
      },
    };
  }
  if (item.isType("wound")) {
    const { card, state, fingers } = item.system;
    return {
      wound: {
        cards: options(WOUND_CARDS, "Wound", ".name"),
        states: WOUND_KINDS[card] === "severe" ? options(WOUND_STATES, "WoundState") : null,
        kind: t(`WoundKind.${WOUND_KINDS[card]}`),
        effect: t(state === "toughed" ? "Wound.toughedEffect" : `Wound.${card}.effect`),
        fingers: listed(fingers.map((number) => t(`Thread.${number}.name`))),
      },
    };
  }
  if (item.isType("weapon")) {
    const kinds = options(WEAPON_KINDS, "WeaponKind");
    return {
      weapon: {
        kinds,
        grips: options(GRIPS, "Grip"),
        isShield: item.system.kind === "shield",
        maxDamage: MAX_WEAPON_DAMAGE,
        traits: viewsOf("cards")?.weaponTraits(item),
      },
    };
  }
  if (item.isType("trait"))
    return {
      trait: {
        kinds: options(QUALITY_KINDS, "TraitKind"),
        isBargain: item.system.kind === "fleshBargain",
        effect: qualityInWords(item.system.entry),
      },
    };
  return { ability: { maxRank: MAX_RATING } };
}
