import { addHeroCommands } from "../data/heroes/game";
import { HERO_COMMANDS } from "../rules/heroes/commands";
import { addLines } from "../ui/chat/parts";
import { addWaitingKind } from "../ui/common/waiting";
import { HERO_CLICKS } from "../ui/heroes/clicks";
import { WAITING_DEMANDS } from "../ui/heroes/demands";
import { openDirector } from "../ui/heroes/director";
import { HERO_LINES } from "../ui/heroes/lines";
import { heroView } from "../ui/heroes/sheet-view";

declare module "../ui/parts" {
  interface PartViews {
    heroes: typeof views;
  }
}

export function register(): void {
  addHeroCommands(HERO_COMMANDS);
  addLines(HERO_LINES);
  addWaitingKind(WAITING_DEMANDS);
}

export const views = { heroView, heroClicks: HERO_CLICKS, openDirector };
