import { copyOf, stockWeapons, type WeaponItem } from "../../../data/penance/combat/armoury";
import { nameOf } from "../../../data/appearance";
import { openSheet, type Parts, type WindowOptions } from "../../../platform/applications";
import { createItem } from "../../../platform/documents";
import { templatePath } from "../../../platform/system";
import { byName, t } from "../../../platform/text";
import { around, pressable } from "../../common/clicks";
import { PenanceWindow, type WindowSubject } from "../../common/window";
import { reachWords } from "../words";

export async function openArmoury(unit: Actor.Implementation): Promise<unknown> {
  const own = game.items.filter(({ visible }) => visible).filter((item) => item.isType("weapon"));
  return await new Armoury(unit, [...(await stockWeapons()), ...own].sort(byName)).open();
}

/** A weapon's figures in a line. */
export function figuresOf({ system }: WeaponItem): string {
  const { kind, hand, cost, damage, range, defense } = system;
  const reach = reachWords(range);
  const figures =
    kind === "shield"
      ? [t("Combat.shield", { defense })]
      : [t("Combat.sp", { cost }), t("Combat.damage", { damage }), reach];
  return [...figures, t(`Grip.${hand}`)].join(" · ");
}

interface ArmouryView {
  weapons: { uuid: string; name: string; img: string | null; figures: string }[];
}

/** Arms a unit from the compendium and the world's own weapons, or with a blank one. */
class Armoury extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-armoury"],
    window: { icon: "fa-solid fa-gavel" },
    position: { width: 620 },
    actions: pressable<Armoury>({ take: (target, _event, window) => window.take(around(target, "key")) }),
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/combat/armoury") } };

  constructor(
    private readonly unit: Actor.Implementation,
    private readonly weapons: readonly WeaponItem[],
  ) {
    super();
  }

  protected subject(): WindowSubject {
    return [this.unit];
  }

  override get title(): string {
    return t("Armoury.title", { name: this.unit.isToken ? nameOf(this.unit.uuid) : this.unit.name });
  }

  protected view(): ArmouryView {
    return {
      weapons: this.weapons.map((weapon) => {
        const { uuid, name, img } = weapon;
        return { uuid, name, img, figures: figuresOf(weapon) };
      }),
    };
  }

  async take(uuid: string): Promise<void> {
    const weapon = this.weapons.find((one) => one.uuid === uuid);
    if (weapon) await createItem(this.unit, copyOf(weapon));
    await this.close();
  }

  protected async act(): Promise<boolean> {
    const name = game.i18n.localize("TYPES.Item.weapon");
    openSheet(await createItem(this.unit, { type: "weapon", name }));
    return true;
  }
}
