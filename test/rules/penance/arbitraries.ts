import fc from "fast-check";
import { SHOPS } from "../../../src/rules/penance/campaign/shop-tables";
import { PLAIN_SITUATION } from "../../../src/rules/penance/combat/attack-plan";
import { GRIPS, SIDES } from "../../../src/rules/penance/combat/attack-tables";
import { CLASSES, COMPONENTS } from "../../../src/rules/penance/combat/casket-tables";
import type { PenanceCommand } from "../../../src/rules/penance/commands";
import { CHECK_KINDS, TRIGGERS } from "../../../src/rules/penance/pilot/pilot-tables";
import type { Casket, PenanceState, Pilot } from "../../../src/rules/penance/state";
import { FIBRES, THREAD_STATES } from "../../../src/rules/penance/threads/thread-tables";
import type { Luck } from "../../../tools/simulate/luck";
import { DECK, Game, newPilot, newSupport, newWeapon, TEN, without, wounds, quality } from "./game";

const upTo = (max: number) => fc.integer({ min: 0, max });

const pilots = fc.record({
  faction: fc.constantFrom(...(["", "church", "dwarves", "ossuarium", "elves"] as const)),
  missions: upTo(21),
  repair: upTo(3),
  credits: upTo(600),
  qualities: fc.subarray([quality("fleshBargain")]),
  rollsAtOnce: fc.boolean(),
  wounds: fc.subarray([...DECK], { maxLength: 9 }).map((cards) => wounds(...cards)),
});

const caskets = fc.record({
  frame: fc.constantFrom(...Object.values(CLASSES)),
  sp: upTo(2),
  heat: upTo(10),
  taint: upTo(24),
  inCombat: fc.boolean(),
  threads: fc.subarray(TEN, { maxLength: 9 }).map((gone) => without(...gone)),
});

const options = fc.record({
  snapOn: fc.integer({ min: 4, max: 6 }),
  hitsAtOnce: fc.boolean(),
  taintFromDamage: fc.boolean(),
  gritOnCorruption: fc.boolean(),
  criticalSnaps: fc.constantFrom(...(["none", "execution", "critical"] as const)),
});

export const games = fc
  .record({ pilot: pilots, rival: pilots, casket: caskets, foe: caskets, options })
  .map(({ rival, ...start }) => {
    const others = [
      newPilot("rival", { ...rival, casket: "foe" }),
      newSupport("unit", 20, { weapons: [newWeapon("right", { damage: 12 })] }),
    ];
    const { state, options } = new Game({ ...start, others });
    return { state, options };
  });

/** A command of any type. Its ids are read off the table, so that most are allowed. */
export function randomCommand(state: PenanceState, luck: Luck): PenanceCommand {
  const maybe = <Value>(value: Value) => (flag() ? value : undefined);
  const flag = () => luck.oneOf([true, false]);
  const some = () => TEN.filter(flag);
  const pilot = luck.oneOf(["pilot", "rival"]);
  const casket = luck.oneOf(["casket", "foe"]);
  const actor = luck.oneOf([casket, casket, casket, "unit", pilot, "nobody"]);
  const { pending, wounds: taken, mission } = state[pilot] as Pilot;
  const check = luck.oneOf([...pending, { id: "", cause: "" }]);
  const thread = luck.oneOf(TEN);
  const trigger = luck.oneOf(TRIGGERS);
  const component = maybe(luck.oneOf(COMPONENTS));
  const mark = maybe({ combat: "fight", round: luck.between(1, 9) });
  const distance = luck.between(0, 2);

  const waiting = luck.oneOf([...(state[casket] as Casket).pending, { id: "" }]);

  const commands = {
    waiveHit: { holder: casket, id: waiting.id },
    damage: {
      targets: [actor],
      hit: {
        amount: luck.between(0, 25),
        critical: flag(),
        breach: flag(),
        heat: luck.between(0, 4),
        componentDamage: luck.between(0, 4),
        component,
      },
    },
    heal: { targets: [actor], amount: luck.between(1, 30) },
    changeHeat: { targets: [casket], amount: luck.between(-6, 10), exact: flag() },
    changeTaint: { targets: [casket], amount: luck.between(-12, 12) },
    link: { pilot, casket },
    unlink: { pilot },
    rollGrit: { pilot, trigger, modifier: luck.between(-3, 3) },
    rollPending: { pilot, cause: check.cause },
    callCheck: { pilots: [pilot], kind: luck.oneOf(CHECK_KINDS), trigger },
    waiveCheck: { pilot, check: check.id },
    pilotCheck: { pilot, dc: 12, thread: maybe(thread) },
    giveWound: { pilot, card: luck.oneOf(DECK) },
    removeWound: { pilot, wound: luck.oneOf([...taken, { id: "" }]).id },
    setThread: { casket, thread, state: luck.oneOf(THREAD_STATES), fibre: maybe(luck.oneOf(FIBRES)) },
    snapThread: { casket, thread: maybe(thread) },
    threadRebellion: { casket },
    fieldRepair: { repairer: pilot, casket, thread, distance },
    replaceThreads: { casket, shop: luck.oneOf(SHOPS), threads: some() },
    precisionControl: { casket },
    overcharge: { casket },
    disconnect: { casket, threads: luck.oneOf([[thread], some(), TEN]) },
    extract: { casket, rescuer: maybe(pilot), distance },
    tickExtraction: { casket },
    startMission: { pilots: [pilot], name: "Sortie" },
    endMission: { mission: mission.id, crew: [{ pilot, pay: luck.between(0, 200), rescued: flag() }] },
    downtime: { caskets: [casket], days: luck.between(0, 14), restore: flag() },
    attack: {
      attacker: actor,
      weapon: luck.oneOf(GRIPS),
      target: maybe(luck.oneOf(["casket", "foe", "unit"])),
      component,
      situation: { ...PLAIN_SITUATION, side: luck.oneOf(SIDES), extraAdvantage: luck.between(-3, 3) },
    },
    move: { actor, hexes: luck.between(1, 4) },
    pivot: { casket, sides: luck.between(-3, 3) },
    vent: { casket },
    rollInitiative: { actors: [actor] },
    startTurn: { actor, mark },
    endTurn: { actor, mark },
    endCombat: { actors: [actor] },
  };
  const [type, fields] = luck.oneOf(Object.entries(commands));
  return { type, ...fields };
}
