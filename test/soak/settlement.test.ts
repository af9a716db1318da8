import { seededRandom } from "../../sandbox/common/random";
import { expect, test, type Server } from "../actions/harness";
import { actor, crew, idOf, uuidOf, world, worldSetting } from "../fixtures/worlds";
import { refereeTab, stored } from "../support/actions";
import { chooser, PLAYERS, withDeck, type Call } from "./commands";
import { Participant } from "./participant";
import { nextPlot } from "./plots";
import { checkCoverage, COMMANDS, EXPECTED_ERRORS, IS_LONG, recordsIn, SEED } from "./run";
import { SETTLEMENT_PLOTS, TOWN } from "./settlement-plots";

const PHASES = Math.ceil(COMMANDS / 100);
const CALLS_A_USER = 6;
const [CREDITS, SCRAP] = IS_LONG ? [1500, 60] : [250, 5];

const PILOTS = PLAYERS.map((number) => uuidOf(`Pilot${number}`));
const pilotOf = (user: string) => PILOTS[Number(user.replace("Player", "")) - 1];
const loot = (key: string) => ({
  id: idOf(key).slice(0, 16),
  kind: "loot",
  key,
  holder: "",
  upgraded: false,
});
const town = actor("settlement", "Ashfall", PLAYERS, {
  scrap: SCRAP,
  population: 20,
  buildings: ["forge", "market"].map((id) => ({ id, opens: 0 })),
  stores: ["reinforced-plating", "soulstone-shard", "stabilized-soulstone"].map(loot),
  memorial: [{ id: "Actor.gone", name: "Pilot5" }],
});
const boons = [{ id: "montage", name: "Training Montage", lasts: "mission", expertise: "attack" }];
const crews = PLAYERS.flatMap((number) => crew(number, { credits: CREDITS, faction: "church", boons }));
const settings = [worldSetting("dataVersion", 2), worldSetting("soulstoneEnergy", true)];
test.override({ world: world([...(IS_LONG ? crews.map(withDeck) : crews), town], { settings }) });

/** What a user reaches for, by the settlement as it was a moment ago. */
async function randomCall(
  participant: Participant,
  { oneOf, upTo }: ReturnType<typeof chooser>,
): Promise<Call> {
  const pilot = pilotOf(participant.user);
  const item = oneOf([...(await participant.actor(TOWN)).system.stores, loot("gone")]).id;
  const building = oneOf(["chapel", "infirmary", "library", "mine"]);
  // Undoing the event would close the actions, and leave the players nothing to do.
  const undoable = await participant.look(() =>
    game.messages
      .filter(({ system }) => system.events?.every(({ type }) => type !== "happened"))
      .map(({ id }) => id),
  );
  const undo: Call = ["undo", oneOf(undoable.slice(-3))];
  const inTown = (who: string, calls: Call[]) =>
    calls.map(([name, ...rest]): Call => [`settlement.${name}`, who, ...rest]);
  if (!pilot)
    return oneOf([
      ...[undo, undo],
      ["dropBoon", oneOf(PILOTS), item],
      ...inTown(TOWN, [
        ["step", "income"],
        ["rollLoot", "common-loot"],
        ["stock", "equipment", "dagger"],
        ["stockDecks"],
        ["discard", item],
        ["setBuilding", building, upTo(2) === 1],
        ["takeMeasure", "favour", { force: true }],
        ["discharge", oneOf(PILOTS)],
        ["enlist", PILOTS],
      ]),
    ]);
  return oneOf([
    undo,
    ["giveCredits", pilot, oneOf(PILOTS), upTo(60)],
    ...inTown(pilot, [
      ...["rest", "scavenge", "pray", "drill", "consult", "refit"].map((name): Call => [name]),
      ...["take", "putBack", "use", "sell", "upgrade", "refine", "surgery"].map((name): Call => [
        name,
        name === "surgery" ? "NoSuchWoundYet00" : item,
      ]),
      ["build", building],
      ["build", "mine"],
      ["craft", "dagger"],
      ["buy", "dagger"],
      ["sellScrap", upTo(4)],
      ["train", "repair"],
      ["bargain", "martyrs-stigmata"],
      ["holdMemorial", "Actor.gone"],
    ]),
  ]);
}

test(
  "four players act at once in a settlement, through reloads and failed writes, and nothing is spent twice",
  { timeout: 60_000 * PHASES },
  async ({ server }) => {
    server.allowErrors(...EXPECTED_ERRORS);
    const users = ["Gamemaster", "Assistant", ...PLAYERS.map((number) => `Player${number}`)];
    const everyone = users.map(
      (user, index) =>
        new Participant(server, user, (SEED * 10 + index) * 1000, {
          drawsNothing: IS_LONG && !["Assistant", "Player1"].includes(user),
        }),
    );
    const [gm, assistant] = everyone;
    const luck = chooser(seededRandom(SEED));
    const bothGms = (...call: Call) => Promise.all([gm.send(call), assistant.send(call)]);
    await Promise.all(everyone.map((participant) => participant.ready()));
    const sender =
      (participant: Participant) =>
      async (...call: Call) => {
        const { outcome } = await participant.send(call);
        expect(["crashed", "malformed"], JSON.stringify(call)).not.toContain(outcome.refused);
        return outcome;
      };
    server.setLatency([0, 200], SEED);
    await Promise.all(
      everyone.map((one) => one.send(["nameExpertise", pilotOf(one.user) ?? PILOTS[0], "utility"])),
    );

    for (let phase = 1; phase <= PHASES; phase++) {
      await gm.send(["settlement.enlist", TOWN, PILOTS]);
      for (const step of ["return", "income", "event"]) await bothGms("settlement.step", TOWN, step);
      server.failWrite(luck.upTo(12), 1);
      const referee = everyone.find(({ tab }) => server.tabId(tab) === refereeTab(server)) ?? gm;
      await Promise.all(
        everyone.map(async (participant) => {
          const [send, pilot] = [sender(participant), pilotOf(participant.user)];
          if (IS_LONG && pilot && luck.upTo(2) === 1) {
            const plot = await nextPlot(SETTLEMENT_PLOTS, participant, luck);
            await plot({ ...luck, send, pilot, actor: participant.actor, gm: sender(gm) });
          }
          for (let count = 1; count <= CALLS_A_USER; count++) {
            await send(...(await randomCall(participant, luck)));
            if (participant.user === "Player1" && count === 2) void referee.reload();
          }
        }),
      );
      await gm.send(["settlement.enlist", TOWN, PILOTS]);
      await bothGms("settlement.step", TOWN, "care");
      await bothGms("settlement.step", TOWN, "nextMission", { force: true });
      await bothGms("settlement.chooseMission", TOWN);
      checkBooks(server, phase);
    }
    checkCoverage("settlement", recordsIn(server), { phases: PHASES });
  },
);

/** Holds the stored world against the records that stand. */
function checkBooks(server: Server, phase: number) {
  const records = recordsIn(server);
  expect(records.map(({ sequence }) => sequence)).toEqual(records.map((_, index) => index + 1));
  const standing = records.filter(({ undone, command }) => !undone && command !== "undo");
  const books = { scrap: SCRAP, debt: 0, purses: PILOTS.map(() => CREDITS) };
  for (const { scrap, debt, shares } of standing
    .flatMap(({ events }) => events)
    .filter(({ type }) => type === "booked")) {
    books.scrap += scrap;
    books.debt += debt;
    for (const { pilot, credits } of shares) books.purses[PILOTS.indexOf(pilot)] += credits;
    expect(Math.min(books.scrap, books.debt, ...books.purses)).toBeGreaterThanOrEqual(0);
  }
  const { system } = stored(server, "Ashfall");
  const purses = PLAYERS.map((number) => stored(server, `Pilot${number}`).system.credits);
  expect({ scrap: system.scrap, debt: system.debt ?? 0, purses }).toEqual(books);

  const { number, done, deeds = [] } = system.phase;
  expect(number).toBe(phase);
  const steps = standing.filter(({ command }) => command === "settlementStep").map(({ id }) => id);
  expect(done.map(({ action }) => action)).toEqual(steps.slice(-done.length));
  for (const list of [done, system.buildings, system.stores])
    expect(new Set(list.map(({ id }) => id)).size).toBe(list.length);
  for (const pilot of PILOTS)
    expect(deeds.filter((deed) => deed.pilot === pilot).length).toBeLessThanOrEqual(2);
  if (phase === 1) expect(new Set(deeds.map(({ pilot }) => pilot)).size).toBeGreaterThan(1);
}
