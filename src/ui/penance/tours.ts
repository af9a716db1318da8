import { offers, plays, type Extent } from "../../data/settings";
import { SYSTEM_ID } from "../../platform/system";
import { usePart } from "../parts";
import { currentSubject } from "./bar/subject";
import { openDamageDialog } from "./combat/damage-dialog";

interface Route {
  gmOnly?: true;
  /** It is listed only in a world that offers this. */
  part?: Extent;
  /** The unit that it is shown on. With none, it cannot start. */
  unit(): Actor.Implementation | undefined;
  /** Puts on the page what its steps point at. */
  open?(unit: Actor.Implementation): Promise<unknown>;
  /** What each step points at, in order. */
  steps: Record<string, string>;
}

/** The casket in the action bar, or else any of the user's. */
function ownCasket(): Actor.Implementation | undefined {
  return [currentSubject()?.actor, ...game.actors].find((actor) => actor?.isType("casket") && actor.isOwner);
}

const ROUTES: Record<string, Route> = {
  turn: {
    unit: () => currentSubject()?.actor,
    steps: {
      vitals: "#penance-bar .console-head",
      target: "#penance-bar .targets-row",
      attack: "#penance-bar .console",
      owed: "#penance-bar",
      end: "#penance-bar .turn-controls",
    },
  },
  hit: {
    gmOnly: true,
    unit: ownCasket,
    open: (casket) => openDamageDialog([casket]),
    steps: {
      amount: ".penance-damage .amount",
      kinds: ".penance-damage .ticks",
      apply: '.penance-damage [type="submit"]',
    },
  },
  deck: {
    part: "cards",
    unit: ownCasket,
    open: (unit) => usePart("cards", ({ openDeckBuilder }) => unit.isType("casket") && openDeckBuilder(unit)),
    steps: {
      start: ".penance-deck-builder .builder-tools",
      shelves: ".penance-deck-builder .builder-shelves",
      cards: ".penance-deck-builder .builder-list",
      figures: ".penance-deck-builder .builder-figures",
      build: '.penance-deck-builder [type="submit"]',
    },
  },
};

class PenanceTour extends foundry.nue.Tour {
  constructor(
    id: string,
    private readonly route: Route,
  ) {
    super({
      namespace: SYSTEM_ID,
      id,
      title: `PENANCE.Tour.${id}.title`,
      description: `PENANCE.Tour.${id}.about`,
      display: !route.part || offers(route.part),
      restricted: route.gmOnly ?? false,
      steps: Object.entries(route.steps).map(([step, selector]) => ({
        id: step,
        title: `PENANCE.Tour.${id}.${step}.title`,
        content: `PENANCE.Tour.${id}.${step}.text`,
        selector,
      })),
    });
  }

  override get canStart(): boolean {
    return this.route.unit() !== undefined;
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const unit = this.route.unit();
    if (unit) await this.route.open?.(unit);
  }

  /** A folded bar lacks some parts, and a step about one then points at where the bar is. */
  protected override _getTargetElement(selector: string): Element | null {
    return super._getTargetElement(selector) ?? document.getElementById("ui-bottom");
  }
}

export function registerTours(): void {
  Hooks.once("ready", () => {
    if (!plays("penance")) return;
    for (const [id, route] of Object.entries(ROUTES))
      game.tours.register(SYSTEM_ID, id, new PenanceTour(id, route));
  });
}
