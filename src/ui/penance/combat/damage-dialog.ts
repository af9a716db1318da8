import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { areHeroes } from "../../../api/penance/damage";
import { resolveAll, type Pointed, type Targets } from "../../../api/targets";
import { setting } from "../../../data/settings";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { exists } from "../../../platform/documents";
import { templatePath } from "../../../platform/system";
import { listed, t } from "../../../platform/text";
import { MAX_AMOUNT } from "../../../rules/core/schemas";
import { COMPONENTS } from "../../../rules/penance/combat/casket-tables";
import { options, type Choices } from "../../common/figures";
import { PenanceWindow, type WindowSubject } from "../../common/window";

/** Opens the dialog for these targets, or says why they cannot be hurt. */
export function openDamageDialog(targets: Targets): Promise<unknown> {
  return attempt(() => new DamageDialog(resolveAll(targets), areHeroes(targets)).open());
}

interface DamageView {
  names: string;
  caskets: boolean;
  heroes: boolean;
  healing: boolean;
  components: Choices;
  most: number;
  hint: string;
}

class DamageDialog extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-damage"],
    window: { title: "PENANCE.Damage.title", icon: "fa-solid fa-burst" },
    position: { width: 360 },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/combat/damage-dialog") } };

  constructor(
    private readonly pointed: readonly Pointed[],
    private readonly heroes: boolean,
  ) {
    super();
  }

  protected subject(): WindowSubject {
    return this.pointed.map(({ actor }) => actor.uuid).sort();
  }

  protected override stands(): boolean {
    return this.#targets.length > 0;
  }

  /** Those who have not been deleted meanwhile, each as the token that was pointed at if that is still there. */
  get #targets(): (Actor.Implementation | TokenDocument.Implementation)[] {
    return this.pointed
      .filter(({ actor }) => exists(actor))
      .map(({ actor, token }) => (token && exists(token) ? token : actor));
  }

  protected view(): DamageView {
    const caskets = this.pointed.some(({ actor }) => actor.isType("casket") && exists(actor));
    return {
      names: listed(this.#targets.map(({ name }) => name)),
      caskets,
      heroes: this.heroes,
      healing: this.ticked("heal"),
      components: options(COMPONENTS, "Component"),
      most: MAX_AMOUNT,
      hint: t(caskets ? "Damage.hintCaskets" : "Damage.hint", {
        threshold: setting("snapThreshold"),
      }),
    };
  }

  /** Stays open after a refusal, so that what was typed can be put right. */
  protected async act(): Promise<boolean> {
    if (this.ticked("heal"))
      return (await attempt(() => api.heal(this.#targets, this.text("amount")))) !== null;
    const extras = {
      critical: this.ticked("critical"),
      breach: this.ticked("breach"),
      componentDamage: this.number("componentDamage"),
      heat: this.number("heat"),
    };
    const amount = this.text("amount").trim() || (Object.values(extras).some(Boolean) ? 0 : "");
    const component = this.chosen("component", COMPONENTS);
    return (await attempt(() => api.applyDamage(this.#targets, amount, { ...extras, component }))) !== null;
  }
}
