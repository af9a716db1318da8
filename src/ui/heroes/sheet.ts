import { attempt } from "../../actions/attempt";
import { api } from "../../api";
import { heroPiece } from "../../data/heroes/pieces";
import type { Parts, WindowOptions } from "../../platform/applications";
import { updateDocument } from "../../platform/documents";
import { templatePath } from "../../platform/system";
import { t } from "../../platform/text";
import { desperationParts, gutsParts } from "../../rules/heroes/creation";
import { conditionOf, isDown } from "../../rules/heroes/guts";
import { ATTRIBUTES, ROLES } from "../../rules/heroes/state";
import { PenanceActorSheet, type ActorContext } from "../common/actor-sheet";
import { asToken } from "../common/as-token";
import { type Click, around, isInWorld, pressable } from "../common/clicks";
import { figure, level, options, type Choices, type Figure, type Level } from "../common/figures";
import type { Field } from "../common/morph";
import { waitingRows, type WaitingRow } from "../common/waiting";
import { openDamageDialog } from "../penance/combat/damage-dialog";
import { addAbility, loadCatalogue, type AbilityItem } from "./abilities";
import { ActionDialog } from "./action-dialog";
import { creationView, type CreationView } from "./creation";
import { DesperationDialog } from "./desperation-dialog";
import type { HeroActor } from "./pool";
import { pickStar, ratingsOf, type Ratings } from "./ratings";

interface HeroView {
  roles: Choices;
  role: string;
  guts: Level;
  maxGuts: Figure;
  desperation: Figure;
  down: string | false;
  waiting: WaitingRow[];
  points: number;
  maySpend: boolean;
  play: Ratings | false;
  creation: CreationView | false;
}

function onHero(click: (hero: HeroActor, target: HTMLElement) => unknown): Click<{ document: HeroActor }> {
  return (target, _event, { document }) =>
    isInWorld(document) && asToken(document, (hero) => click(hero, target));
}

export class HeroSheet extends PenanceActorSheet<HeroActor> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-heroes"],
    position: { width: 700, height: 720 },
    actions: pressable<HeroSheet>({
      pickStar,
      addAbility: (target, _event, sheet) => sheet.#add(around(target, "key")),
      act: onHero((hero) => new ActionDialog(hero).open()),
      actWith: onHero((hero, target) => {
        const id = around(target, "key");
        const attribute = ATTRIBUTES.find((one) => one === id);
        return new ActionDialog(hero, attribute ? { attribute } : { ability: id }).open();
      }),
      desperation: onHero((hero) => new DesperationDialog(hero).open()),
      damage: onHero((hero) => openDamageDialog([hero])),
      recover: onHero((hero) => attempt(() => api.heal(hero, hero.system.guts.max))),
      nextScene: () => attempt(() => api.nextScene()),
      spendPoint: (target, _event, { document }) =>
        attempt(() => api.spendPoint(document, around(target, "key"))),
    }),
  };

  static override PARTS: Parts = { sheet: { template: templatePath("heroes/sheet") } };

  protected readonly tabs = ["play", "creation", "background"];
  protected readonly rules = { play: "grit-system#actions", creation: "grit-system#making-a-hero" };
  protected readonly accepts = ["ability"];
  #catalogue: AbilityItem[] | undefined;

  /** A hero with no points in any ability can do nothing yet, so the sheet opens on creation. */
  protected override firstTab(): string {
    const isNew = this.isEditable && heroPiece(this.document).abilities.every(({ rank }) => rank === 0);
    return isNew ? "creation" : "play";
  }

  protected override async _prepareContext(): Promise<ActorContext> {
    if (this.tab === "creation" && this.isEditable) this.#catalogue ??= await loadCatalogue();
    return await super._prepareContext();
  }

  protected view(tab: string): HeroView {
    const actor = this.document;
    const hero = heroPiece(actor);
    const { guts, role } = actor.system;
    return {
      roles: options(ROLES, "Hero.role"),
      role: t(`Hero.role.${role}`),
      guts: level(guts.value, guts.max),
      maxGuts: figure(t("Hero.guts.full"), gutsParts(hero)),
      desperation: figure(t("Source.desperation"), desperationParts(hero)),
      down: isDown(hero) && t(`Hero.condition.${conditionOf(hero)}`),
      waiting: waitingRows([actor]),
      points: hero.points,
      maySpend: this.isEditable && hero.points > 0,
      play: tab === "play" && ratingsOf(actor, { stored: false }),
      creation: tab === "creation" && creationView(actor, this.#catalogue ?? []),
    };
  }

  protected override change(name: string, { value }: Field): Promise<unknown> {
    if (name === "skill") return this.#add(value.trim());
    // Extras come in crowds, so each of their tokens keeps its own Guts.
    const prototypeToken = { actorLink: value !== "extra" };
    return updateDocument(this.document, {
      system: { role: value },
      ...(!this.document.isToken && { prototypeToken }),
    });
  }

  #add(name: string): Promise<void> {
    return addAbility(this.document, name, this.#catalogue ?? []);
  }
}
