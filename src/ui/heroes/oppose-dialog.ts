import { attempt } from "../../actions/attempt";
import { recordOf } from "../../actions/records";
import { api } from "../../api";
import { nameOn } from "../../data/appearance";
import { heroPiece } from "../../data/heroes/pieces";
import type { Parts, WindowOptions } from "../../platform/applications";
import { templatePath } from "../../platform/system";
import { t } from "../../platform/text";
import { total } from "../../rules/core/modifiers";
import { opposeChance } from "../../rules/heroes/action";
import { poolOf } from "../../rules/heroes/pool";
import type { Demand } from "../../rules/heroes/state";
import { odds, type Odds } from "../common/figures";
import { PenanceWindow, type WindowSubject } from "../common/window";
import { bestPool, poolChoices, poolIn, poolWords, type HeroActor, type PoolChoices } from "./pool";

/** "Doctor Umbra attacks, with a Result of 17". A hidden opponent stays unnamed, as on the message. */
export function challengeWords({ opponent, cause, against, attack }: Demand): string {
  const name = nameOn(recordOf(cause), opponent);
  return t(attack ? "Hero.oppose.attacked" : "Hero.oppose.challenged", { name, result: against });
}

interface OpposeView {
  challenge: string;
  attack: boolean;
  choices: PoolChoices;
  pool: string;
  odds: Odds[];
}

/** Where the target of an opposed action picks their own pool. */
export class OpposeDialog extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-heroes"],
    window: { icon: "fa-solid fa-shield-halved" },
  };

  static override PARTS: Parts = { form: { template: templatePath("heroes/oppose-dialog") } };

  constructor(
    private readonly hero: HeroActor,
    private readonly demand: Demand,
  ) {
    super();
    this.values = { attribute: bestPool(heroPiece(hero)).attribute };
  }

  protected subject(): WindowSubject {
    return [this.hero, this.demand.id];
  }

  override get title(): string {
    return t("Hero.oppose.title", { name: this.hero.name });
  }

  /** Someone else may answer, waive or undo the action while this is open. */
  protected override stands(): boolean {
    return this.hero.system.pending.some(({ id }) => id === this.demand.id);
  }

  protected view(): OpposeView {
    const hero = heroPiece(this.hero);
    const pool = poolOf(hero, poolIn(this.values, hero));
    return {
      challenge: challengeWords(this.demand),
      attack: this.demand.attack,
      choices: poolChoices(hero),
      pool: poolWords(pool),
      odds: [odds(t("Hero.oppose.chance"), opposeChance(total(pool), this.demand), "good")],
    };
  }

  protected async act(): Promise<boolean> {
    const pool = poolIn(this.values, heroPiece(this.hero));
    return (await attempt(() => api.oppose(this.hero, pool, { cause: this.demand.cause }))) !== null;
  }
}
