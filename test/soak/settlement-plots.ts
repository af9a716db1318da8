import { uuidOf } from "../fixtures/worlds";
import { FORCE, type Plots, type Stage } from "./plots";

/** A player's stage, on which the GM first provides what the errand needs. */
type Errand = Stage & { gm: Stage["send"]; pilot: string };

export const TOWN = uuidOf("Ashfall");

const raise = ({ gm }: Errand, building: string, stands = true) =>
  gm("settlement.setBuilding", TOWN, building, stands);

/** Resolves to the id of a new item in the stores. */
async function stock({ gm, actor }: Errand, kind: string, key: string) {
  const { stores } = (await actor(TOWN)).system;
  if (stores.length > 8) await gm("settlement.discard", TOWN, stores[0].id);
  await gm("settlement.stock", TOWN, kind, key);
  return (await actor(TOWN)).system.stores.findLast((item) => item.key === key)?.id ?? "none";
}

const at =
  (building: string, name: string, ...args: unknown[]) =>
  async (errand: Errand) => {
    await raise(errand, building);
    await errand.send(`settlement.${name}`, errand.pilot, ...args);
  };

const withItem = (building: string, name: string, kind: string, key: string) => async (errand: Errand) =>
  at(building, name, await stock(errand, kind, key))(errand);

export const SETTLEMENT_PLOTS: Plots<Errand> = {
  pray: at("chapel", "pray"),
  consult: at("library", "consult"),
  craft: at("forge", "craft", "dagger"),
  buy: at("market", "buy", "dagger"),
  sellScrap: at("market", "sellScrap", 1),
  sellItem: withItem("market", "sell", "loot", "reinforced-plating"),
  upgrade: withItem("forge", "upgrade", "equipment", "dagger"),
  refine: withItem("forge", "refine", "loot", "soulstone-shard"),
  async build(errand) {
    for (const building of ["infirmary", "chapel", "library", "mine"]) await raise(errand, building, false);
    await errand.send("settlement.build", errand.pilot, "infirmary");
  },
  async surgery(errand) {
    await errand.gm("giveWound", errand.pilot, "shatteredHand", { state: "lasting", ...FORCE });
    const wound = (await errand.actor(errand.pilot)).items.findLast(
      ({ system }) => system.state === "lasting",
    );
    await at("infirmary", "surgery", wound?._id ?? "NoSuchWoundYet00")(errand);
  },
  async refit({ gm, send, actor, pilot }) {
    await gm("applyDamage", (await actor(pilot)).system.casket, 4);
    await send("settlement.refit", pilot);
  },
  async "takeItem returnItem useItem dropBoon"(errand) {
    const { gm, send, actor, pilot } = errand;
    const item = await stock(errand, "loot", "reinforced-plating");
    for (const name of ["take", "putBack", "use"]) await send(`settlement.${name}`, pilot, item);
    await gm("dropBoon", pilot, (await actor(pilot)).system.boons[0]?.id ?? "none");
  },
};
