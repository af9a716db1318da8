import { readyCasket } from "../../tools/simulate/decks";
import { LIBRARY } from "../rules/penance/cards/duel";
import { weapon } from "../fixtures/battlefield";
import { casket, crew, idOf, tokenActorUuid, uuidOf, world, worldSetting } from "../fixtures/worlds";
import { arena, boardCalls } from "./board";
import { IS_LONG } from "./run";
import { BEAST, unitCalls } from "./units";

export const PLAYERS = [1, 2, 3, 4];
const FOES = ["Foe1", "Foe2", "Foe3"];
const FACTIONS = ["church", "dwarves", "ossuarium", "elves"];

const BARGAINS = ["blessed-constitution", "forge-heart", "plague-touch", "leaf-dance-mastery"];

/** The crews that play with cards. The others' HP is a number. */
const DECKS = { Casket1: "church-warden", Casket2: "dwarves-warden", Casket5: "elves-warden" };

/** Rolls that each player starts with, so that a short run has scars and skills in play. */
const EARNED = [
  { id: "skill", kind: "skill", table: "special-skills", reason: "xp" },
  { id: "scar", kind: "scar", table: "", reason: "service" },
  { id: "choice", kind: "scar", table: "combat-scars", reason: "slaughter", rolled: "your-choice" },
];

export function withDeck(actor: { name: string; system: object }) {
  if (!(actor.name in DECKS)) return actor;
  const { deck, hp } = readyCasket(actor.name, LIBRARY, DECKS[actor.name]);
  // One card in three, so that a short run meets attacks and reactions.
  const cards = deck.cards.map((card, at) => (at % 3 ? card : { ...card, pile: "hand", place: at + 1 }));
  return { ...actor, system: { ...actor.system, hp: { value: hp }, deck: { ...deck, cards, deal: "kept" } } };
}

const armed = (actor) =>
  actor.type === "casket" ? { ...actor, items: [...actor.items, weapon("Blade")] } : actor;

/** The crews on which plots are played out. */
const UNDERSTUDIES = [6, 7].flatMap((number) =>
  crew(number, { faction: "dwarves", repair: 2, credits: 50_000, growth: { pending: EARNED } }, [5]),
);

/** Four players' crews, a crew that no player owns, and three unlinked tokens of one casket. */
export const SOAK_WORLD = world(
  [
    ...PLAYERS.flatMap((number) =>
      crew(number, { faction: FACTIONS[number - 1], repair: 2, credits: 5000, growth: { pending: EARNED } }),
    ),
    ...crew(5, {}, []),
    casket("Enemy"),
    BEAST,
    ...(IS_LONG ? UNDERSTUDIES : []),
  ]
    .map(withDeck)
    .map(armed),
  {
    scenes: [arena(FOES)],
    settings: [
      worldSetting("dataVersion", 2),
      worldSetting("growth", "on"),
      worldSetting("soulstoneEnergy", true),
    ],
  },
);

const CREWS = [...PLAYERS, 5];
const CASKETS = [
  ...CREWS.map((number) => uuidOf(`Casket${number}`)),
  ...FOES.map((name) => tokenActorUuid(name, "Enemy")),
];

export const STANDING = [uuidOf("Casket3"), uuidOf("Casket4"), ...CASKETS.slice(-FOES.length)];

/** A call of `game.penance`, or one of the gestures. */
export type Call = [name: string, ...args: unknown[]];

interface Held {
  id: string;
  key: string;
}

/** What the holder of a hand might do. It may have changed by the time that the call arrives. */
function cardCalls(casket: string, hand: Held[], random: () => number): Call[] {
  const { oneOf } = chooser(random);
  const ofKind = (kind: string) => hand.filter(({ key }) => LIBRARY.cards[key]?.kind === kind);
  const [attack, reaction, any] = [ofKind("attack"), ofKind("reaction"), hand].map(
    (cards) => oneOf(cards)?.id,
  );
  const target = oneOf(
    Object.keys(DECKS)
      .map(uuidOf)
      .filter((uuid) => uuid !== casket),
  );
  const calls: (Call | undefined)[] = [
    attack && ["cards.play", casket, attack, { target }],
    attack && ["cards.play", casket, attack, { target }],
    any && ["cards.play", casket, any, { target: oneOf(CASKETS) }],
    ["cards.defend", casket, { react: reaction }],
    any && ["cards.defend", casket, { pay: [any] }],
    [`cards.${oneOf(["discard", "overspend", "salvage", "swapGrips", "mulligan", "rerollBlocks"])}`, casket],
    ["startTurn", casket],
    ["endTurn", casket],
  ];
  return calls.filter(Boolean);
}

/** A player's calls, and then a GM's. */
function growthCalls(
  pilot: string,
  casket: string,
  qualities: string[],
  random: () => number,
): [Call[], Call[]] {
  const { upTo, oneOf } = chooser(random);
  return [
    [
      ["rollGrowth", pilot],
      ["rollGrowth", pilot],
      ["chooseGrowth", pilot, "combat-scars/duelist"],
      ["usePower", casket, oneOf(qualities) ?? "NoSuchItemYet000"],
      ["willpowerSave", pilot],
    ],
    [
      ["awardXp", pilot, 100 * upTo(6)],
      ["offerScar", pilot],
      ["offerScar", pilot, { kind: "combat" }],
      ["grantBargain", pilot, oneOf(BARGAINS)],
      ["feedCore", casket, upTo(2)],
      ["startMission", pilot],
      ["endMission", [{ pilot, pay: 100 }]],
      ["retire", pilot],
      ["recall", pilot],
    ],
  ];
}

/** The rest of what a crew can do, and then a GM. */
function rarerCalls(pilot: string, casket: string, random: () => number): [Call[], Call[]] {
  const { upTo, oneOf } = chooser(random);
  const other = oneOf(CASKETS);
  return [
    [
      ...["vent", "precisionControl", "overcharge"].map((name): Call => [name, casket]),
      ["attack", casket, idOf("Blade"), { target: other }],
      ["attack", casket, idOf("Blade"), { target: other }],
      ["move", casket, upTo(2)],
      ["pivot", casket, upTo(2)],
      ["disconnect", casket, [upTo(10)]],
      ["extract", other, { rescuer: pilot }],
      ["rollGrit", pilot],
      ["rollInitiative", casket],
      ["link", pilot, casket],
      ["giveEffect", casket, { condition: "slowed" }],
      ["changeCounter", casket, oneOf(["bleed", "runes"]), oneOf([1, -1])],
      ["doDeed", casket, "carveRune"],
    ],
    [
      ...["threadRebellion", "tickExtraction", "endCombat"].map((name): Call => [name, casket]),
      ["snapThread", other, upTo(10)],
      ["callCheck", pilot],
      ["downtime", casket, 7, { restore: true, force: true }],
      ["downtime", other, 7, { restore: true, force: true }],
    ],
  ];
}

export function chooser(random: () => number) {
  const upTo = (most: number) => 1 + Math.floor(random() * most);
  return { upTo, oneOf: <T>(choices: T[]) => choices[upTo(choices.length) - 1] };
}

/** What a user does next. Players now and then reach for what is not theirs. */
export function randomCall(
  user: string,
  random: () => number,
  recent: { actions: string[]; items: string[][]; hands: Record<string, Held[]> },
): Call {
  const { upTo, oneOf } = chooser(random);
  const player = Number(user.replace("Player", ""));
  const number = player && random() < 0.95 ? player : oneOf(CREWS);
  const [pilot, own] = [uuidOf(`Pilot${number}`), uuidOf(`Casket${number}`)];
  const target = player ? own : oneOf(CASKETS);
  if (recent.hands[own] && random() < 0.6) return oneOf(cardCalls(own, recent.hands[own], random));
  if (random() < 0.2 && (!player || player === 3))
    return oneOf(unitCalls(STANDING, !player, { upTo, oneOf }));
  if (STANDING.includes(target) && random() < 0.5)
    return oneOf(boardCalls(target, STANDING, !player, { upTo, oneOf }));

  if (random() < 0.2) {
    const items = recent.items.flatMap(([holder, id]) => (holder === pilot ? id : []));
    const [players, gms] = growthCalls(pilot, own, items, random);
    return oneOf(player ? players : [...players, ...gms, ...gms]);
  }

  if (random() < 0.3) {
    const [players, gms] = rarerCalls(pilot, own, random);
    return oneOf(player ? players : [...players, ...gms, ...gms]);
  }

  const anyone: Call[] = [
    ["applyDamage", target, upTo(9)],
    ["applyDamage", target, 9 + upTo(5)],
    ["applyDamage", target, "2d6+2", { componentDamage: upTo(2) - 1 }],
    ["heal", target, 10 + upTo(30)],
    ["heal", target, 10 + upTo(30)],
    ["changeHeat", target, upTo(9) - 5],
    ["changeTaint", target, upTo(7) - 4],
    ["rollPending", pilot],
    ["rollPending", pilot],
    ["pilotCheck", pilot, 12],
    ["fieldRepair", pilot, oneOf(CASKETS), upTo(10)],
    ["replaceThreads", own, "standard", [upTo(5), 5 + upTo(5)]],
    ["startTurn", target],
    ["undo", oneOf(recent.actions)],
  ];
  const gmOnly: Call[] = [
    ["applyDamage", [target, oneOf(CASKETS), oneOf(CASKETS)], 6 + upTo(6)],
    ["applyDamage", target, upTo(6), { critical: true }],
    ["applyAttack", oneOf(recent.actions)],
    ["setThread", target, upTo(10), "intact"],
    ["undo", oneOf(recent.actions)],
    ["undo", oneOf(recent.actions)],
    ...recent.items.slice(-4).map((wound): Call => ["removeWound", ...wound]),
  ];
  return oneOf(player && random() < 0.95 ? anyone : [...anyone, ...gmOnly]);
}
