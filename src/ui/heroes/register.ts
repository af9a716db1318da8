import { plays } from "../../data/settings";
import { registerSheet } from "../../platform/applications";
import { addOpener } from "../../platform/controls";
import { registerHeroMessages } from "./messages";
import { openDirector } from "./director";
import { HeroSheet } from "./sheet";

export function registerHeroes(): void {
  registerSheet("Actors", HeroSheet, ["hero"], "TYPES.Actor.hero");
  registerHeroMessages();
  addOpener({
    name: "penanceDirector",
    title: "PENANCE.Hero.director.title",
    icon: "fa-solid fa-clapperboard",
    visible: () => game.user.isGM && plays("heroes"),
    open: openDirector,
  });
}
