import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { casketArt } from "../../../data/art";
import { loadedLibrary, loadLibrary } from "../../../data/penance/cards/library";
import { stockWeapons, weaponsOf, type Loadout, type WeaponItem } from "../../../data/penance/combat/armoury";
import { createCrew, TRAININGS, type CrewOrder } from "../../../data/penance/pilot/new-crew";
import { offers } from "../../../data/settings";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { notify, t } from "../../../platform/text";
import { CASKET_CLASSES, DEFAULT_CLASS } from "../../../rules/penance/combat/casket-tables";
import { FACTIONS } from "../../../rules/penance/pilot/pilot-tables";
import { tileChoice, type TileChoice } from "../../common/tiles";
import type { WindowSubject } from "../../common/window";
import { OriginsWindow, type OriginsView } from "../growth/origins";
import {
  classTiles,
  deckTile,
  factionTiles,
  LOADOUT_KEYS,
  loadoutTiles,
  players,
  playerTiles,
  readyDeck,
  trainingTiles,
} from "./crew-choices";

export async function openCrewBuilder(): Promise<unknown> {
  return await new CrewBuilder(await stockWeapons()).open();
}

interface CrewBuilderView {
  token: string;
  pilotName: string;
  casketName: string;
  choices: TileChoice[];
  origins: OriginsView | null;
  label: string;
}

class CrewBuilder extends OriginsWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-crew-builder"],
    window: { title: "PENANCE.Crew.title", icon: "fa-solid fa-user-plus" },
    position: { width: 900 },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/pilot/crew-builder") } };

  constructor(private readonly stock: readonly WeaponItem[]) {
    super();
    const caskets = game.actors.filter((actor) => actor.isType("casket"));
    const next = players().find((user) => !caskets.some((one) => one.testUserPermission(user, "OWNER")));
    this.values = { player: next?.id ?? "" };
  }

  protected subject(): WindowSubject {
    return [];
  }

  get #loadout(): Loadout | "deck" {
    return this.chosen("loadout", [...LOADOUT_KEYS, "deck"] as const) ?? "soldier";
  }

  get #order(): CrewOrder {
    const player = game.users.get(this.text("player"));
    const casketClass = this.chosen("class", CASKET_CLASSES) ?? DEFAULT_CLASS;
    const faction = this.chosen("faction", FACTIONS) ?? FACTIONS[0];
    const pilotName = this.text("pilotName").trim() || this.rolledName || (player?.name ?? t("Crew.unnamed"));
    const casketName = t("Crew.casketOf", { pilot: pilotName, class: t(`Class.${casketClass}.name`) });
    return {
      player,
      faction,
      recruit: this.recruit(faction),
      casketClass,
      weapons: this.#loadout === "deck" ? [] : weaponsOf(this.#loadout, this.stock),
      training: this.chosen("training", TRAININGS) ?? "repair",
      pilotName,
      casketName: this.text("casketName").trim() || casketName,
    };
  }

  protected view(): CrewBuilderView {
    const { player, faction, casketClass, training, pilotName, casketName } = this.#order;
    if (this.#loadout === "deck" && !loadedLibrary()) void this.#showDeck();
    const loadouts = [
      ...loadoutTiles(this.stock),
      ...(offers("cards") ? [deckTile(faction, casketClass)] : []),
    ];
    return {
      token: casketArt(casketClass, faction),
      pilotName,
      casketName,
      choices: [
        tileChoice("player", t("Crew.player"), playerTiles(), player?.id ?? ""),
        tileChoice("faction", t("Faction.label"), factionTiles(), faction),
        tileChoice("class", t("Crew.class"), classTiles(faction, this.#loadout === "deck"), casketClass),
        tileChoice("loadout", t("Crew.loadout"), loadouts, this.#loadout),
        tileChoice("training", t("Crew.training"), trainingTiles(), training),
      ],
      origins: offers("campaign") ? this.originsView() : null,
      label: t("Crew.make"),
    };
  }

  async #showDeck(): Promise<void> {
    await loadLibrary();
    if (this.rendered) this.refresh();
  }

  protected async act(): Promise<boolean> {
    const order = this.#order;
    const hasDeck = this.#loadout === "deck";
    if (hasDeck) await loadLibrary();
    const crew = await createCrew(order);
    if (!crew) return false;
    const deck = hasDeck && readyDeck(order.faction, order.casketClass);
    if (deck) await attempt(() => api.cards.build(crew.casket, deck));
    notify("info", t("Crew.made", { pilot: crew.pilot.name, casket: crew.casket.name }));
    return true;
  }
}
