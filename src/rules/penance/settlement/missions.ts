import * as v from "valibot";
import { gmOnly } from "../../core/command";
import { rollDie, sum, type Rolling } from "../../core/dice";
import { piece, reference } from "../../core/schemas";
import { defineCommand, type PenancePlay } from "../play";
import { rollOn, tablesOf, type LongTable, type Row, type RowOf } from "../tables/tables";
import { follow, rollEvent } from "./outcomes";
import type { Enemies, MissionOffer, Settlement } from "./settlement-state";
import { MISSIONS_OFFERED, TIERS, type Tier } from "./settlement-tables";
import { isDone, isPhaseDue, servingPilots } from "./town";

declare module "../events" {
  interface PenanceEvents {
    missionsOffered: { count: number };
    /** Both are "" for a mission of the GM's own. */
    missionChosen: { difficulty: string; faction: string };
  }
}

const MODIFIED_ON = 6;
const WAVE_DIE = 3;

export function totalHp(enemies: readonly Enemies[]): number {
  return sum(enemies.map(({ count, hp }) => count * hp));
}

export function* offerMissions(play: PenancePlay, town: Settlement): Rolling<void> {
  for (let count = 0; count < MISSIONS_OFFERED; count++)
    town.phase.offers.push(yield* generate(play, town.id));
  play.emit({ type: "missionsOffered", actor: town.id, count: MISSIONS_OFFERED });
}

function* generate(play: PenancePlay, actor: string): Rolling<MissionOffer> {
  const tables = tablesOf(play);
  const { row: difficulty } = yield* rollOn(actor, "difficulty", tables["mission-difficulty"]);
  const { row: faction } = yield* rollOn(actor, "faction", tables["enemy-factions"]);
  const { row: composition } = yield* rollOn(actor, "composition", tables[difficulty.forces]);
  const isModified = (yield* rollDie(actor, "modifier", 6)) === MODIFIED_ON;
  const modifier = isModified ? (yield* rollOn(actor, "modifier", tables["mission-modifiers"])).row : null;
  const waves = [];
  for (const round of modifier?.waves ?? [])
    waves.push({ round, count: yield* rollDie(actor, "wave", WAVE_DIE) });
  return {
    id: play.newId(),
    difficulty: difficulty.key,
    faction: faction.key,
    enemies: muster(faction, composition, difficulty),
    modifier: modifier?.key ?? "",
    waves,
  };
}

/** The swarm makes up the budget: it is thinned while over, and then swelled while under and one more fits. */
function muster(
  { pool }: RowOf<"enemy-factions">,
  composition: Record<Tier, number>,
  { least, most = Infinity }: RowOf<"mission-difficulty">,
): Enemies[] {
  if (!pool || TIERS.every((tier) => composition[tier] === 0)) return [];
  const group = (tier: Tier): Enemies => ({ ...pool[tier], tier, count: composition[tier] });
  const swarm = group("swarm");
  const enemies = [group("boss"), group("elite"), swarm];
  while (totalHp(enemies) > most && swarm.count > 0) swarm.count--;
  while (totalHp(enemies) < least && totalHp(enemies) + swarm.hp <= most) swarm.count++;
  return enemies.filter(({ count }) => count > 0);
}

export const chooseMission = defineCommand({
  /** With no offer, the GM has a mission of their own. */
  schema: { settlement: piece, offer: v.optional(reference, "") },
  args: null,
  rights: gmOnly,
  usesTables: true,
  usesCards: true,
  *run(play: PenancePlay, { settlement, offer: id }) {
    const town = play.get(settlement, "settlement");
    const offer = town.phase.offers.find((one) => one.id === id);
    if (isPhaseDue(play.state, town) || !isDone(town, "nextMission") || (id && !offer))
      play.refuse({ reason: "notOffered" });
    if (town.phase.chosen.action) play.refuse({ reason: "alreadyChosen" });
    town.phase.chosen = { offer: id, action: play.actionId };

    const tables = tablesOf(play);
    play.emit({
      type: "missionChosen",
      actor: town.id,
      difficulty: rowNamed(tables["mission-difficulty"], offer?.difficulty)?.name ?? "",
      faction: rowNamed(tables["enemy-factions"], offer?.faction)?.name ?? "",
    });
    const { outcomes = [], name = "" } = rowNamed(tables["mission-modifiers"], offer?.modifier) ?? {};
    yield* follow(play, outcomes, { town, pilots: servingPilots(play.state, town), name });
    if (play.options.journeyEvents) yield* rollEvent(play, town, "departure-events");
  },
});

export function rowNamed<ARow extends Row>({ rows }: LongTable<ARow>, key?: string): ARow | undefined {
  return rows.find((row) => row.key === key);
}
