import { DIRECTIONS, hexOf, keyOf, step } from "../../src/rules/core/hex";
import { idOf, uuidOf } from "../fixtures/worlds";
import { WARDEN } from "../rules/penance/cards/decks";
import { HEXES, SCENE } from "./board";
import { STANDING } from "./commands";
import { FORCE, type Plots, type Stage } from "./plots";

type Scene = Stage & { places: () => Promise<{ unit: string; at: string }[]> };

// Only plots touch these two crews, whose player is away, so what waits on them stays until a plot answers it.
const [PILOT, CASKET, RIVAL] = ["Pilot6", "Casket6", "Casket7"].map(uuidOf);
const BEAST = uuidOf("Beast");
const BLADE = idOf("Blade");
const RECIPE = { ...WARDEN, equipment: ["longsword", "kite-shield", "ancient-compass"], ...FORCE };

const restore = ({ send }: Stage, ...caskets: string[]) =>
  send("downtime", caskets, 7, { restore: true, ...FORCE });

/** Gives a casket a new deck, with these cards in hand. Resolves to their ids. */
async function holding({ send, actor }: Stage, casket: string, ...keys: string[]) {
  await send("cards.build", casket, RECIPE);
  const { cards } = (await actor(casket)).system.deck;
  const ids = keys.map((key) => cards.find((card) => card.key === key)?.id ?? "none");
  await send("cards.move", casket, ids, "hand");
  return ids;
}

async function waiveFirst({ send, actor }: Stage, uuid: string, listIn: (system) => { id: string }[]) {
  await send("waive", uuid, listIn((await actor(uuid)).system)[0]?.id ?? "none");
}

async function overfillHand({ send, actor }: Stage) {
  await send("cards.build", CASKET, RECIPE);
  const ids = (await actor(CASKET)).system.deck.cards.map(({ id }) => id);
  await send("cards.move", CASKET, ids.slice(0, 9), "hand");
  await send("endTurn", CASKET);
}

/** Has the rival strike with a card, so that a hit waits. */
async function strike(stage: Stage) {
  await restore(stage, CASKET, RIVAL);
  const [reaction] = await holding(stage, CASKET, "longsword/parry");
  const [slash] = await holding(stage, RIVAL, "longsword/slash");
  await stage.send("startTurn", RIVAL, FORCE);
  await stage.send("cards.play", RIVAL, slash, { target: CASKET, ...FORCE });
  return reaction;
}

/** Shoves a unit at another, or else into a hex that has just been painted so. */
const shoveInto = (ground?: object) => async (stage: Scene) => {
  const places = await stage.places();
  const isTaken = (hex) => places.some(({ at }) => at === keyOf(hex));
  const chances = places
    .flatMap(({ unit, at }) =>
      DIRECTIONS.map((way) => ({ unit, from: hexOf(at), way, to: step(hexOf(at), way) })),
    )
    .filter(({ to }) => HEXES.map(keyOf).includes(keyOf(to)) && isTaken(to) === !ground);
  if (chances.length === 0) return;
  const { unit, from, way, to } = stage.oneOf(chances);
  const shover = stage.oneOf(STANDING.filter((other) => other !== unit));
  await restore(stage, ...STANDING);
  await stage.send("board.paint", SCENE, [from, to], { terrain: "clear", level: 0 });
  if (ground) await stage.send("board.paint", SCENE, [to], ground);
  await stage.send("shove", shover, unit, step({ q: 0, r: 0 }, way), FORCE);
};

/** One GM's, on the map. */
export const BOARD_PLOTS: Plots<Scene> = {
  "shove collided": shoveInto(),
  "pushed fell": shoveInto({ level: -2 }),
  hitWall: shoveInto({ terrain: "wall" }),
  terrainActed: shoveInto({ terrain: "lava" }),

  async "activate giveOrder phaseBegan"({ send }) {
    await send("heal", BEAST, 20);
    await send("giveOrder", CASKET, BEAST, "hold", FORCE);
    await send("applyDamage", BEAST, 9);
    await send("activate", BEAST);
  },
};

/** Another's, off it. */
export const CREW_PLOTS: Plots = {
  async "removeDeck buildDeck addToDeck dealHand mulligan swapGrips"({ send }) {
    await send("cards.remove", CASKET, FORCE);
    await send("endMission", [{ pilot: PILOT, pay: 0 }], FORCE);
    await send("cards.build", CASKET, RECIPE);
    await send("dropInDeck", CASKET, "Dagger");
    for (const name of ["deal", "mulligan", "swapGrips"]) await send(`cards.${name}`, CASKET, FORCE);
  },
  async "cardsForeseen putOnTop overspend"(stage) {
    await restore(stage, CASKET);
    const [look] = await holding(stage, CASKET, "ancient-compass/true-path");
    await stage.send("cards.play", CASKET, look, FORCE);
    const { cards } = (await stage.actor(CASKET)).system.deck;
    const last = cards.find(({ pile, place }) => pile === "deck" && place === 1);
    await stage.send("cards.putOnTop", CASKET, last?.id ?? "none");
    await stage.send("cards.overspend", CASKET, 1, FORCE);
  },
  async salvage(stage) {
    await stage.send("applyDamage", CASKET, 1, { componentDamage: 8, component: "rightArm" });
    await holding(stage, CASKET, "longsword/slash", "longsword/thrust", "longsword/parry");
    await stage.send("cards.salvage", CASKET);
    await restore(stage, CASKET);
  },
  async discardCards(stage) {
    await overfillHand(stage);
    await stage.send("cards.discard", CASKET);
  },
  async waiveDiscard(stage) {
    await overfillHand(stage);
    await waiveFirst(stage, CASKET, ({ deck }) => deck.pending);
  },
  async "rerollBlocks defend reacted"(stage) {
    const react = await strike(stage);
    await stage.send("changeTaint", CASKET, 2);
    await stage.send("cards.rerollBlocks", RIVAL, FORCE);
    await stage.send("cards.defend", CASKET, { react, ...FORCE });
  },
  async "attack waiveHit"(stage) {
    await stage.send("attack", RIVAL, BLADE, { target: uuidOf("Casket4"), ...FORCE });
    await strike(stage);
    await waiveFirst(stage, CASKET, ({ pending }) => pending);
  },
  async "giveEffect endEffect doDeed"({ send }) {
    await send("giveEffect", CASKET, { condition: "slowed" });
    await send("endEffect", CASKET, "slowed");
    await send("doDeed", CASKET, "taintRise", FORCE);
  },
  async "precisionControl overcharge vent"(stage) {
    await restore(stage, RIVAL);
    await stage.send("endCombat", RIVAL);
    for (const name of ["precisionControl", "overcharge", "vent"]) await stage.send(name, RIVAL, FORCE);
  },
  async "tickExtraction extract"(stage) {
    await restore(stage, RIVAL);
    await stage.send("applyDamage", RIVAL, 60);
    await stage.send("tickExtraction", RIVAL);
    await stage.send("extract", RIVAL);
    await restore(stage, RIVAL);
  },
  async "disconnect fieldRepair replaceThreads"({ send, upTo }) {
    const [thread, other] = [upTo(5), 5 + upTo(5)];
    await send("disconnect", CASKET, [thread, other]);
    await send("fieldRepair", PILOT, CASKET, thread, FORCE);
    await send("replaceThreads", CASKET, "standard", [other], FORCE);
  },
  async "callCheck waiveCheck"(stage) {
    await stage.send("callCheck", PILOT);
    await waiveFirst(stage, PILOT, ({ pending }) => pending);
  },
  async "giveWound removeWound"({ send, actor }) {
    await send("giveWound", PILOT, "crackedRib");
    const wound = (await actor(PILOT)).items.find(({ type }) => type === "wound");
    await send("removeWound", PILOT, wound?._id ?? "NoSuchItemYet000");
  },
  async "offerScar waiveGrowth chooseGrowth"(stage) {
    await stage.send("chooseGrowth", PILOT, "combat-scars/duelist", { roll: "choice" });
    await stage.send("offerScar", PILOT);
    await waiveFirst(stage, PILOT, ({ growth }) => growth.pending.toReversed());
  },
  async "grantBargain usePower"({ send, actor }) {
    await send("grantBargain", PILOT, "forge-heart", FORCE);
    await send("changeHeat", CASKET, 2);
    const quality = (await actor(PILOT)).items.find(({ system }) => system.power);
    await send("usePower", CASKET, quality?._id ?? "NoSuchItemYet000", FORCE);
  },
  async "awardXp feedCore rollGrit willpowerSave changeCounter"({ send }) {
    await send("awardXp", PILOT, 100);
    await send("feedCore", CASKET, 1);
    for (const name of ["rollGrit", "willpowerSave"]) await send(name, PILOT);
    await send("changeCounter", CASKET, "runes", 1);
  },
  async "setThread snapThread threadRebellion"({ send, upTo }) {
    const foe = STANDING.at(-1);
    await send("setThread", foe, upTo(10), "fragile");
    for (const name of ["snapThread", "threadRebellion"]) await send(name, foe);
  },
  async "startMission endMission"({ send }) {
    // A fault may have cut the next plot short, and left the pilot retired.
    await send("recall", PILOT);
    await send("startMission", PILOT, FORCE);
    await send("endMission", [{ pilot: PILOT, pay: 100 }], FORCE);
  },
  async "unlink retire recall link"({ send }) {
    await send("unlink", PILOT, FORCE);
    await send("retire", PILOT, FORCE);
    await send("recall", PILOT);
    await send("link", PILOT, CASKET, FORCE);
  },
};
