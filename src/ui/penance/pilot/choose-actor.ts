import type { Parts, WindowOptions } from "../../../platform/applications";
import { worldActor } from "../../../platform/documents";
import { templatePath } from "../../../platform/system";
import { byName, t } from "../../../platform/text";
import { PenanceWindow, type WindowSubject } from "../../common/window";

interface ChoiceView {
  label: string;
  choices: { uuid: string; name: string; selected: boolean }[];
}

/** Does what dropping an actor on a sheet does, for the keyboard, and for players, whom Foundry lets drag none. */
export class ChooseActor extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { icon: "fa-solid fa-link" },
    position: { width: 340 },
  };
  static override PARTS: Parts = { form: { template: templatePath("penance/pilot/choose-actor") } };

  constructor(
    private readonly chooser: Actor.Implementation,
    private readonly type: "pilot" | "casket",
    private readonly take: (actor: Actor.Implementation) => unknown,
  ) {
    super();
  }

  protected subject(): WindowSubject {
    return [this.chooser];
  }

  override get title(): string {
    return t(`Link.choose.${this.type}`);
  }

  protected view(): ChoiceView {
    const choices = game.actors
      .filter((actor) => actor.type === this.type && actor.isOwner)
      .map(({ uuid, name }) => ({ uuid, name, selected: uuid === this.text("actor") }));
    return { label: this.title, choices: choices.sort(byName) };
  }

  protected act(): Promise<boolean> {
    const actor = worldActor(this.text("actor"));
    if (actor) void this.take(actor);
    return Promise.resolve(true);
  }
}
