import { fieldOn } from "../../../data/penance/board/places";
import { briefingOf, fightOn } from "../../../data/penance/scenarios/scenarios";
import { behaviourOf } from "../../../data/penance/units/behaviour";
import { isUnit } from "../../../data/world";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { enlist, newCombat } from "../../../platform/placing";
import { templatePath } from "../../../platform/system";
import { pressable } from "../../common/clicks";
import { DockedPanel } from "../../common/docked-panel";
import { viewsOf } from "../../parts";
import type { ScoreView } from "./score";

interface ScoreboardView {
  board?: ScoreView;
}

/** At the top of a scenario's map: its objective, its round and its score. */
export class Scoreboard extends DockedPanel {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "penance-scoreboard",
    actions: pressable({ begin }),
  };

  static override PARTS: Parts = { board: { template: templatePath("penance/scenarios/scoreboard") } };

  protected readonly dock = "top";

  #isShown = false;

  protected shows(actor: Actor.Implementation): boolean {
    return this.#isShown && isUnit(actor);
  }

  protected view(): ScoreboardView {
    const scene = game.scenes.current;
    const briefing = briefingOf(scene);
    const field = briefing && fieldOn(scene);
    this.#isShown = field !== null;
    return scene && briefing && field ? { board: viewsOf("units")?.scoreView(scene, briefing, field) } : {};
  }
}

/** Puts every unit on the map into a fight, and starts it. */
async function begin(): Promise<void> {
  const scene = game.scenes.current;
  const fight = scene && (fightOn(scene) ?? (await newCombat(scene)));
  if (!fight || fight.started) return;
  const joining = scene.tokens.filter(
    (token) =>
      isUnit(token.actor) &&
      !behaviourOf(token.actor).inert &&
      !fight.combatants.some((one) => one.token === token),
  );
  if (joining.length > 0) await enlist(fight, joining);
  await fight.startCombat();
}
