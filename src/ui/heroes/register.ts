import { recordOn } from "../../data/action-record";
import { partDefining } from "../../data/parts";
import { plays } from "../../data/settings";
import { registerSheet } from "../../platform/applications";
import { addOpener } from "../../platform/controls";
import { usePart } from "../parts";
import { HeroSheet } from "./sheet";

export function registerHeroes(): void {
  registerSheet("Actors", HeroSheet, ["hero"], "TYPES.Actor.hero");
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const record = recordOn(message);
    if (!record) return;
    const [first] = record.action.events;
    const command = first?.type === "undone" ? first.action : record.command;
    element.classList.toggle("penance-heroes", partDefining(command) === "heroes");
  });
  addOpener({
    name: "penanceDirector",
    title: "PENANCE.Hero.director.title",
    icon: "fa-solid fa-clapperboard",
    visible: () => game.user.isGM && plays("heroes"),
    open: () => usePart("heroes", ({ openDirector }) => openDirector()),
  });
}
