import { reference, words } from "../../core/schemas";
import { casketOf } from "../crew";
import { bargainNamed, strikeBargain } from "../growth/bargains";
import { gainXp } from "../growth/earning";
import { refineShard } from "../growth/energy";
import { SHARD_TIERS } from "../growth/growth-tables";
import { defineCommand, type PenancePlay } from "../play";
import { actionsSpent, ERRAND, ownPilot, requireBuilding, spendAction } from "./errand";
import { catalogOf, goodsOf } from "./gear";
import { takeFromStores } from "./holdings";
import { pay } from "./money";
import { DRILL } from "./settlement-tables";
import { itemAtHand, WITH_CATALOG } from "./stores";

// The actions by which a pilot grows. Their effects are growth's own rules, and only their prices are here.

export const drill = defineCommand({
  schema: ERRAND,
  args: null,
  rights: ownPilot,
  run(play: PenancePlay, named) {
    const hasDrilled = actionsSpent(play.get(named.settlement, "settlement"), named.pilot).includes("drill");
    const errand = spendAction(play, named, "drill");
    if (!play.options.growth || !play.options.skills) play.refuse({ reason: "noSkills" });
    if (hasDrilled) play.refuseUnlessForced({ reason: "oncePerPhase" });
    gainXp(play, errand.pilot, DRILL.xp);
    pay(play, errand, "drill", { credits: DRILL.credits });
  },
});

export const bargain = defineCommand({
  schema: { ...ERRAND, key: words(80) },
  args: null,
  rights: ownPilot,
  usesTables: true,
  *run(play: PenancePlay, { key, ...named }) {
    const errand = spendAction(play, named, "bargain");
    const terms = bargainNamed(play, errand.pilot, key);
    pay(play, errand, "bargain", { scrap: terms.scrap });
    yield* strikeBargain(play, errand.pilot, terms);
  },
});

export const refine = defineCommand({
  schema: { ...ERRAND, item: reference },
  ...WITH_CATALOG,
  rights: ownPilot,
  run(play: PenancePlay, { item: id, ...named }) {
    const errand = spendAction(play, named, "refine");
    const { town, pilot } = errand;
    requireBuilding(play, town, "forge");
    const item = itemAtHand(play, errand, id);
    const { name, loot } = goodsOf(catalogOf(play, town), item);
    const tier = SHARD_TIERS.find((one) => one === loot?.shard) ?? play.refuse({ reason: "noSuchGoods" });
    takeFromStores(play, town, item);
    play.emit({ type: "itemUsed", actor: pilot.id, name, text: "" });
    refineShard(
      play,
      casketOf(play.state, pilot) ?? play.refuse({ reason: "notLinked", actor: pilot.id }),
      tier,
    );
  },
});
