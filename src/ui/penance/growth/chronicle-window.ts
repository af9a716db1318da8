import { everyPilot, type PilotActor } from "../../../data/penance/pilot/links";
import { observed } from "../../../data/world";
import { openSheet, type Parts, type WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { actorAround, pressable } from "../../common/clicks";
import { PenanceWindow, type WindowSubject } from "../../common/window";
import { chronicleOf, type ChronicleView } from "./chronicle";

/** Missions that are drawn at first, and that each press adds. */
const PAGE = 20;

export function openChronicle(): Promise<unknown> {
  return new ChronicleWindow().open();
}

/** The players' pilots, and any other whom this user may look at. */
function party(): PilotActor[] {
  return everyPilot().filter((pilot) => pilot.hasPlayerOwner || observed(pilot));
}

class ChronicleWindow extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-chronicle"],
    window: { title: "PENANCE.Chronicle.title", icon: "fa-solid fa-book-open", resizable: true },
    position: { width: 620, height: 620 },
    actions: pressable<ChronicleWindow>({
      openActor: (target) => openSheet(actorAround(target, "uuid")),
      showOlder: (_target, _event, window) => {
        window.#shown += PAGE;
        return window.render();
      },
    }),
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/growth/chronicle-window") } };

  #shown = PAGE;

  protected subject(): WindowSubject {
    return [];
  }

  override refresh(actor?: Actor.Implementation | null): void {
    if (actor?.isType("pilot")) super.refresh();
  }

  protected view(): ChronicleView {
    return chronicleOf(party(), this.#shown);
  }

  protected act(): Promise<boolean> {
    return Promise.resolve(true);
  }
}
