import { attempt } from "../../../actions/attempt";
import { ActionError, explain, refuse } from "../../../actions/errors";
import { api } from "../../../api";
import { nameOf } from "../../../data/appearance";
import { onTheMap } from "../../../api/penance/combat";
import type { Pointed, Target } from "../../../api/targets";
import { readSituation } from "../../../data/penance/combat/situation";
import { penanceState } from "../../../data/penance/pieces";
import { isUnit } from "../../../data/world";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import { same } from "../../../rules/core/changes";
import { MAX_AMOUNT } from "../../../rules/core/schemas";
import type { Attack } from "../../../rules/penance/combat/attack-plan";
import { COVERS, HEIGHTS, SIDES } from "../../../rules/penance/combat/attack-tables";
import { COMPONENTS } from "../../../rules/penance/combat/casket-tables";
import { isDestroyed } from "../../../rules/penance/combat/components";
import type { Situation } from "../../../rules/penance/combat/schemas";
import { isFighter } from "../../../rules/penance/fighters";
import { MAX_MODIFIER } from "../../../rules/penance/schemas";
import { asToken } from "../../common/as-token";
import { options, type Choices } from "../../common/figures";
import { PenanceWindow, type WindowSubject } from "../../common/window";
import { sightWords } from "../board/words";
import { ADJUSTMENTS, attackPreview, type AttackPreview } from "./attack-preview";
import { targetedUnits, unitsOffTheMap, type Candidate } from "./attack-targets";

let latest: AttackDialog | null = null;

/** Opens the dialog for one of an actor's attacks, in place of any that is open, or says why it cannot. */
export function openAttack(attacker: Target, weaponId: string): Promise<unknown> {
  return attempt(() => {
    const named = onTheMap(attacker);
    return asToken(named.actor, (actor) =>
      openFor(actor === named.actor ? named : onTheMap(actor), weaponId),
    );
  });
}

async function openFor(pointed: Pointed, weaponId: string): Promise<unknown> {
  const { actor } = pointed;
  if (!isUnit(actor)) refuse("wrongType", {}, actor.uuid);
  if (!actor.isOwner) refuse("notOwner", {}, actor.uuid);
  const weapon = actor.items.get(weaponId);
  if (!weapon?.isType("weapon") || weapon.system.kind !== "attack")
    throw new ActionError({ reason: "noWeapon", actor: actor.uuid });
  const dialog = await new AttackDialog(pointed, weaponId, weapon.name).open();
  if (latest !== dialog) void latest?.close();
  return (latest = dialog);
}

/** An open dialog follows the map: a token is refreshed whenever it is targeted, and all through its moves. */
export function registerAttackDialog(): void {
  for (const hook of ["targetToken", "refreshToken"] as const) Hooks.on(hook, () => latest?.followMap());
}

interface AttackView extends AttackPreview {
  targets: { uuid: string; label: string; selected: boolean }[];
  aimed: boolean;
  hint: string;
  /** What the map says, in a line. False where it says nothing. */
  reading: string | false;
  /** Why the map gives the cover that it does. */
  coverNote: string;
  sides: Choices;
  bearings: Choices;
  covers: Choices;
  heights: Choices;
  components: Choices | null;
  most: number;
  limit: number;
}

class AttackDialog extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-attack"],
    window: { icon: "fa-solid fa-crosshairs" },
    position: { width: 700 },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/combat/attack-dialog") } };

  #candidates: Candidate[] = [];
  /** What the map last said. A field follows it when it changes, and is otherwise the user's. */
  #reading: Partial<Situation> = {};
  #targeted = "";

  constructor(
    private readonly attacker: Pointed,
    private readonly weaponId: string,
    private readonly weaponName: string,
  ) {
    super();
  }

  protected subject(): WindowSubject {
    return [this.attacker.actor, this.attacker.token?.uuid, this.weaponId];
  }

  override get title(): string {
    return t("Attack.title", { weapon: this.weaponName, name: nameOf(this.attacker.actor.uuid) });
  }

  followMap(): void {
    if (this.rendered && this.#readMap()) this.refresh();
  }

  protected view(): AttackView | { gone: string } {
    this.#candidates = [...targetedUnits(this.attacker), ...unitsOffTheMap(this.attacker)];
    this.#readMap();
    const attack = this.#attack();
    if (!attack) return { gone: explain({ reason: "noWeapon", actor: this.attacker.actor.uuid }) };
    const target = this.#target;
    const piece = attack.target;
    const standing = COMPONENTS.filter((part) => piece?.kind !== "casket" || !isDestroyed(piece, part));
    return {
      ...attackPreview(attack, {
        knowsTarget: target?.actor.testUserPermission(game.user, "OBSERVER") ?? true,
      }),
      targets: this.#candidates.map(({ uuid, label }) => ({ uuid, label, selected: uuid === target?.uuid })),
      aimed: target !== undefined,
      hint: t(`Attack.hint.${this.#hint()}`),
      reading:
        ["read", "several"].includes(this.#hint()) &&
        t("Attack.reading", { range: attack.situation.range, side: t(`Side.${attack.situation.side}`) }),
      coverNote: sightWords(attack.situation.sight),
      sides: options(SIDES, "Side"),
      bearings: options(SIDES, "Bearing"),
      covers: options(COVERS, "Cover"),
      heights: options(HEIGHTS, "Height"),
      components: piece?.kind === "support" ? null : options(standing, "Component"),
      most: MAX_AMOUNT,
      limit: MAX_MODIFIER,
    };
  }

  protected async act(): Promise<boolean> {
    const target = this.#target;
    const attack = this.#attack();
    const aim = { target: target?.uuid, component: attack?.component, situation: attack?.situation };
    const { actor, token } = this.attacker;
    const attacker = token?.parent?.tokens.has(token.id ?? "") ? token : actor;
    return (await attempt(({ force }) => api.attack(attacker, this.weaponId, { ...aim, force }))) !== null;
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    if (latest === this) latest = null;
  }

  get #target(): Candidate | undefined {
    return this.#candidates.find(({ uuid }) => uuid === this.text("target"));
  }

  /** Takes up whatever has changed on the map, and says whether anything has. */
  #readMap(): boolean {
    const targeted = targetedUnits(this.attacker).map(({ uuid }) => uuid);
    const retargeted = targeted.join() !== this.#targeted;
    this.#targeted = targeted.join();
    if (retargeted && !targeted.includes(this.text("target"))) this.values.target = targeted[0] ?? "";

    const reading = readSituation(this.attacker, this.#target ?? null);
    const before: Record<string, unknown> = this.#reading;
    const news = Object.entries(reading).filter(([key, value]) => !same(value, before[key]));
    Object.assign(this.values, Object.fromEntries(news));
    this.#reading = reading;
    return retargeted || news.length > 0;
  }

  #hint(): string {
    const target = this.#target;
    if (!target) return game.user.targets.size > 0 && !this.#targeted ? "unfit" : "noTarget";
    if (!target.token || !this.attacker.token) return "noMap";
    return this.#targeted.includes(",") ? "several" : "read";
  }

  /** The attack as the form has it. Null once the weapon or its holder is gone. */
  #attack(): Attack | null {
    const from = this.attacker.actor.uuid;
    const to = this.#target?.actor.uuid ?? "";
    const state = penanceState([from, to]);
    const [attacker, aimedAt] = [state[from], state[to]];
    if (!isFighter(attacker)) return null;
    const weapon = attacker.weapons.find(({ id, kind }) => id === this.weaponId && kind === "attack");
    const target = isFighter(aimedAt) ? aimedAt : null;
    const named = this.chosen("component", COMPONENTS);
    const lapsed = target?.kind === "support" || (target && named && isDestroyed(target, named));
    const component = lapsed ? undefined : named;
    return weapon ? { state, attacker, weapon, target, component, situation: this.#situation() } : null;
  }

  /** A number that will not do is refused when the form is sent. Until then the preview takes the nearest that will. */
  #situation(): Situation {
    const hexes = (name: string): number => this.whole(name, 0, MAX_AMOUNT);
    const extra = (key: keyof typeof ADJUSTMENTS): number =>
      this.whole(ADJUSTMENTS[key], -MAX_MODIFIER, MAX_MODIFIER);
    return {
      range: hexes("range"),
      side: this.chosen("side", SIDES) ?? 1,
      bearing: this.chosen("bearing", SIDES) ?? 1,
      attackerMoved: hexes("attackerMoved"),
      defenderMoved: hexes("defenderMoved"),
      cover: this.chosen("cover", COVERS) ?? "none",
      height: this.chosen("height", HEIGHTS) ?? "level",
      sight: this.#reading.sight,
      extraTarget: extra("targetNumber"),
      extraRoll: extra("roll"),
      extraAdvantage: extra("advantage"),
      extraDamage: extra("damage"),
      extraDefense: extra("defense"),
    };
  }
}
