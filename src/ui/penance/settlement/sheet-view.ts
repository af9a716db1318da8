import { listed, signed, t } from "../../../platform/text";
import { MAX_MORALE } from "../../../rules/penance/settlement/settlement-tables";
import { moodOf } from "../../../rules/penance/settlement/town";
import type { Choices } from "../../common/figures";
import { unenlistedParty } from "./party";
import { phaseView, type PhaseView } from "./phase-view";
import {
  buildingsView,
  memorialView,
  rosterView,
  storesView,
  type BuildingsView,
  type RosterView,
  type Row,
  type StoresView,
} from "./tabs";
import { nameIn, ownPilots, type PilotContext, type TownContext } from "./town-context";

const FIGURES = ["population", "morale", "scrap", "debt", "salvage"] as const;

export interface SettlementView {
  figures: { field: string; label: string; about: string; value: number; max?: number }[];
  /** What each scar on the roster does to Morale. */
  mood: string[];
  nobody: boolean;
  /** The words of the GM's button that enlists everyone. */
  party: string | false;
  /** Shown where this user has several pilots to act as. */
  actAs: { choices: Choices; value: string } | false;
  phase: PhaseView | false;
  buildings: BuildingsView | false;
  roster: RosterView | false;
  stores: StoresView | false;
  memorial: { rows: Row[] } | false;
}

/** `scene` is the id of the one that the GM has picked for the next mission. */
export function settlementView(
  context: TownContext,
  acting: PilotContext | null,
  tab: string,
  scene: string,
): SettlementView {
  const own = ownPilots(context);
  const nobody = context.town.roster.length === 0;
  const party = game.user.isGM && nobody ? unenlistedParty() : [];
  return {
    figures: FIGURES.map((figure) => ({
      field: `system.${figure}`,
      label: `PENANCE.Settlement.${figure}`,
      about: `PENANCE.TownAbout.${figure}`,
      value: context.town[figure],
      ...(figure === "morale" && { max: MAX_MORALE }),
    })),
    mood: moodOf(context.state, context.town).map(({ name = "", value }) =>
      t("Settlement.mood", { name, by: signed(value) }),
    ),
    nobody,
    party: party.length > 0 && t("Settlement.enlistParty", { names: listed(party.map(({ name }) => name)) }),
    actAs: own.length > 1 && {
      choices: Object.fromEntries(own.map(({ id }) => [id, nameIn(context, id)])),
      value: acting?.pilot.id ?? "",
    },
    phase: tab === "phase" && phaseView(context, acting, scene),
    buildings: tab === "buildings" && buildingsView(context),
    roster: tab === "roster" && rosterView(context),
    stores: tab === "stores" && storesView(context, acting),
    memorial: tab === "memorial" && memorialView(context, acting),
  };
}
