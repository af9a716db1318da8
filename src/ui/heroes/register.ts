import { plays } from "../../data/settings";
import { registerSheet } from "../../platform/applications";
import { addActorsButton, addTokenTool, type Opener } from "../../platform/controls";
import { registerHeroCards } from "./cards";
import { openDirector } from "./director";
import { HeroSheet } from "./sheet";

const DIRECTOR: Opener = {
  name: "penanceDirector",
  title: "PENANCE.Hero.director.title",
  icon: "fa-solid fa-clapperboard",
  visible: () => game.user.isGM && plays("heroes"),
  open: openDirector,
};

export function registerHeroes(): void {
  registerSheet("Actors", HeroSheet, ["hero"], "TYPES.Actor.hero");
  registerHeroCards();
  addTokenTool(DIRECTOR);
  addActorsButton(DIRECTOR);
}
