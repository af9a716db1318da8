import { paintCasketOf } from "../../../data/penance/combat/livery";
import { plays } from "../../../data/settings";
import { addOpener } from "../../../platform/controls";
import { isByAction } from "../../../platform/documents";
import { openCrewBuilder } from "./crew-builder";

export function registerCrews(): void {
  addOpener({
    name: "penanceCrew",
    title: "PENANCE.Crew.title",
    icon: "fa-solid fa-user-plus",
    visible: () => game.user.isGM && plays("penance"),
    open: openCrewBuilder,
  });
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    const isOwnEdit = userId === game.user.id && !isByAction(options);
    if (isOwnEdit && actor.isType("pilot") && foundry.utils.hasProperty(changes, "system.faction"))
      void paintCasketOf(actor);
  });
}
