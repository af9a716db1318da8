import { worldActor } from "../../../platform/documents";
import { t } from "../../../platform/text";
import { actionsSpent } from "../../../rules/penance/settlement/errand";
import { ACTIONS_A_PILOT, type Deed } from "../../../rules/penance/settlement/settlement-tables";
import { hasOpening, isOpen, servingPilots } from "../../../rules/penance/settlement/town";
import { DEED_KINDS, type DeedKind } from "./deeds";
import { nameIn, type PilotContext, type TownContext } from "./town-context";
import { undoOf } from "./undoing";
import { buildingName, priceWords } from "./words";

interface DeedTile {
  deed: string;
  icon: string;
  name: string;
  about: string;
  /** Its price, or why it cannot be taken. */
  note: string;
  /** A GM can still press one that is `barred`, and is asked whether to let it through. */
  barred: boolean;
  closed: boolean;
}

export interface ActionsView {
  pilots: {
    id: string;
    name: string;
    credits: string;
    own: boolean;
    acting: boolean;
    slots: { label: string; spent: boolean; undo: string | false; undoLabel: string }[];
  }[];
  acting: { id: string; casket: string; tiles: DeedTile[]; mayConsult: boolean } | null;
}

/** Who has done what, and what the `acting` pilot can do. */
export function actionsView(context: TownContext, acting: PilotContext | null): ActionsView {
  const { state, town } = context;
  const pilots = servingPilots(state, town).map(({ id, credits }) => {
    const spent = town.phase.deeds.filter(({ pilot }) => pilot === id);
    const slots = Array.from({ length: Math.max(ACTIONS_A_PILOT, spent.length) }, (_, at) => {
      const label = spent[at] ? t(`Deed.${spent[at].deed}.name`) : t("Settlement.unspent");
      return {
        label,
        spent: at < spent.length,
        undo: undoOf(spent[at]?.id),
        undoLabel: t("Settlement.undo", { what: label }),
      };
    });
    const own = worldActor(id)?.isOwner ?? false;
    return {
      id,
      name: nameIn(context, id),
      credits: t("Price.credits", { credits }),
      own,
      acting: id === acting?.pilot.id,
      slots,
    };
  });
  return {
    pilots,
    acting: acting && {
      id: acting.pilot.id,
      casket: acting.pilot.casket in state ? acting.pilot.casket : "",
      tiles: (Object.entries(DEED_KINDS) as [Deed, DeedKind][])
        .filter(([, kind]) => kind.shown?.(acting) ?? true)
        .map(([deed, kind]) => tileFor(acting, deed, kind)),
      mayConsult: isOpen(town, "library") && !town.phase.consulted,
    },
  };
}

function tileFor(context: PilotContext, deed: Deed, kind: DeedKind): DeedTile {
  const bar = barTo(context, deed, kind);
  const about = t(`Deed.${deed}.about`);
  return {
    deed,
    icon: kind.icon,
    name: t(`Deed.${deed}.name`),
    about,
    note: bar ?? (kind.price ? priceWords(kind.price) : t(`Deed.${deed}.note`)),
    barred: bar !== null,
    closed: bar !== null && !game.user.isGM,
  };
}

function barTo({ town, pilot }: PilotContext, deed: Deed, { needs }: DeedKind): string | null {
  const spent = actionsSpent(town, pilot.id);
  const isTrade = deed === "trade";
  if (needs && !isOpen(town, needs) && !(isTrade && hasOpening(town, "merchant")))
    return t("Settlement.needs", { building: buildingName(needs) });
  return spent.length >= ACTIONS_A_PILOT && !(isTrade && spent.includes(deed))
    ? t("Settlement.noActions")
    : null;
}
