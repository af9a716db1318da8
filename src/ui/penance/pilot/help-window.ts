import { casketOfPilot, pilotOf, type CasketActor, type PilotActor } from "../../../data/penance/pilot/links";
import { PenanceWindow, type WindowSubject } from "../../common/window";
import { casketsInSight, isTargeted, ownPilots } from "./allies";
import type { Choices } from "../../common/figures";

/** Whom a window was opened for. */
export interface Parties {
  helper?: PilotActor;
  casket?: CasketActor;
}

/** For the `parties` partial. */
export interface PartiesView {
  helpers: Choices;
  caskets: Choices;
  helper?: string;
  casket?: string;
  distance?: string;
}

/** A window in which a pilot goes to a casket's aid. It follows the tokens, as the distance matters. */
export abstract class HelpWindow extends PenanceWindow {
  protected override readonly follows = "updateToken";

  constructor(protected readonly given: Parties) {
    super();
    this.values = { helper: given.helper?.uuid, casket: given.casket?.uuid };
  }

  protected subject(): WindowSubject {
    return [this.given.helper, this.given.casket];
  }

  protected abstract needsHelp(casket: CasketActor): boolean;

  protected helpers(): PilotActor[] {
    const { helper, casket } = this.given;
    const linked = casket && pilotOf(casket);
    const all = [helper, ...ownPilots(), linked].flatMap((pilot) => (pilot?.isOwner ? [pilot] : []));
    return [...new Set(all)];
  }

  protected caskets(): CasketActor[] {
    const own = this.helpers().map(casketOfPilot);
    return [...new Set([...casketsInSight(), this.given.casket, ...own].flatMap((casket) => casket ?? []))];
  }

  /** As chosen, or else the one that is targeted, or the first that needs help. */
  protected casket(): CasketActor | undefined {
    const caskets = this.caskets();
    return (
      this.actorIn("casket", caskets) ??
      caskets.find(isTargeted) ??
      caskets.find((casket) => this.needsHelp(casket)) ??
      caskets[0]
    );
  }

  protected actorIn<Chosen extends Actor.Implementation>(
    field: string,
    actors: Chosen[],
  ): Chosen | undefined {
    return actors.find(({ uuid }) => uuid === this.values[field]);
  }
}
