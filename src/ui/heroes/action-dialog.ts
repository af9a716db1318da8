import { attempt } from "../../actions/attempt";
import { explain } from "../../actions/errors";
import { objectionTo } from "../../actions/send";
import { api } from "../../api";
import { nameOnMap } from "../../data/appearance";
import { heroPiece } from "../../data/heroes/pieces";
import type { WindowOptions } from "../../platform/applications";
import { notify, t } from "../../platform/text";
import type { Modifier } from "../../rules/core/modifiers";
import { isTrained, poolOf } from "../../rules/heroes/pool";
import type { Pool } from "../../rules/heroes/schemas";
import type { Placeable } from "../common/selection";
import { bestPool, poolChoices, poolIn, type HeroActor, type PoolChoices } from "./pool";
import { TargetNumberDialog, type TargetNumberView } from "./target-number-dialog";

interface ActionView extends TargetNumberView {
  choices: PoolChoices;
  opposed: Opponent | false;
}

interface Opponent {
  name?: string;
  objection?: string;
}

/** An ability and an attribute, against a Target Number or against the targeted token. */
export class ActionDialog extends TargetNumberDialog {
  static override DEFAULT_OPTIONS: WindowOptions = { window: { icon: "fa-solid fa-person-running" } };

  protected override readonly follows = "targetToken";

  constructor(hero: HeroActor, start: Partial<Pool> = {}) {
    super(hero);
    const foe = soleTarget()?.actor;
    const against = foe?.isType("hero") && foe !== hero ? "opponent" : "number";
    Object.assign(this.values, bestPool(heroPiece(hero)), start, { against, attack: true });
  }

  override get title(): string {
    return t("Hero.action.title", { name: this.hero.name });
  }

  get #pool(): Pool {
    return poolIn(this.values, heroPiece(this.hero));
  }

  get #isOpposed(): boolean {
    return this.text("against") === "opponent";
  }

  protected get dice(): Modifier[] | null {
    const pool = poolOf(heroPiece(this.hero), this.#pool);
    return isTrained(pool) ? pool : null;
  }

  protected override view(): ActionView {
    return {
      ...super.view(),
      choices: poolChoices(heroPiece(this.hero)),
      opposed: this.#isOpposed && this.#opponent(),
    };
  }

  #opponent(): Opponent {
    const token = soleTarget();
    if (!token?.actor) return { objection: t("Hero.action.targetOne") };
    const target = token.actor.uuid;
    const terms = { hero: this.hero.uuid, target, attack: false, description: "" };
    const objection = objectionTo({ type: "challenge", ...this.#pool, ...terms });
    return {
      name: nameOnMap(token.actor, token.document),
      objection: objection ? explain(objection) : undefined,
    };
  }

  protected async act(): Promise<boolean> {
    const token = this.#isOpposed ? soleTarget() : undefined;
    if (this.#isOpposed && !token) {
      notify("warn", t("Hero.action.targetOne"));
      return false;
    }
    const description = this.text("description").trim();
    const result = await attempt(({ force }) =>
      token
        ? api.challenge(this.hero, this.#pool, token, { attack: this.ticked("attack"), description, force })
        : api.act(this.hero, this.#pool, this.targetNumber, { description, force }),
    );
    return result !== null;
  }
}

function soleTarget(): Placeable | undefined {
  const targets = [...game.user.targets];
  return targets.length === 1 ? targets[0] : undefined;
}
