import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { areHeroes } from "../../../api/penance/damage";
import { resolveAll, type Targets } from "../../../api/targets";
import { setting } from "../../../data/settings";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { listed, t } from "../../../platform/text";
import { MAX_AMOUNT } from "../../../rules/core/schemas";
import { COMPONENTS } from "../../../rules/penance/combat/casket-tables";
import { options, type Choices } from "../../common/figures";
import { PenanceWindow } from "../../common/window";

/** Opens the dialog for these targets, or says why they cannot be hurt. */
export function openDamageDialog(targets: Targets): Promise<unknown> {
  return attempt(() => {
    const heroes = areHeroes(targets);
    const pointed = resolveAll(targets);
    return new DamageDialog(targets, {
      uuids: pointed.map(({ actor }) => actor.uuid),
      names: listed(pointed.map(({ actor, token }) => token?.name ?? actor.name)),
      caskets: pointed.some(({ actor }) => actor.isType("casket")),
      heroes,
    }).open();
  });
}

interface DamageView extends About {
  healing: boolean;
  components: Choices;
  most: number;
  hint: string;
}

/** Who is to be hurt. */
interface About {
  uuids: string[];
  names: string;
  caskets: boolean;
  heroes: boolean;
}

class DamageDialog extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-damage"],
    window: { title: "PENANCE.Damage.title", icon: "fa-solid fa-burst" },
    position: { width: 360 },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/combat/damage-dialog") } };

  constructor(
    private readonly targets: Targets,
    private readonly about: About,
  ) {
    super();
  }

  protected subject(): string {
    return this.about.uuids.toSorted().join();
  }

  protected view(): DamageView {
    return {
      ...this.about,
      healing: this.ticked("heal"),
      components: options(COMPONENTS, "Component"),
      most: MAX_AMOUNT,
      hint: t(this.about.caskets ? "Damage.hintCaskets" : "Damage.hint", {
        threshold: setting("snapThreshold"),
      }),
    };
  }

  /** Stays open after a refusal, so that what was typed can be put right. */
  protected async act(): Promise<boolean> {
    if (this.ticked("heal"))
      return (await attempt(() => api.heal(this.targets, this.text("amount")))) !== null;
    const extras = {
      critical: this.ticked("critical"),
      breach: this.ticked("breach"),
      componentDamage: this.number("componentDamage"),
      heat: this.number("heat"),
    };
    const amount = this.text("amount").trim() || (Object.values(extras).some(Boolean) ? 0 : "");
    const component = this.chosen("component", COMPONENTS);
    return (await attempt(() => api.applyDamage(this.targets, amount, { ...extras, component }))) !== null;
  }
}
