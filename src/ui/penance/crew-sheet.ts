import { attempt } from "../../actions/attempt";
import { api } from "../../api";
import { casketPiece, crewIn, pilotPiece } from "../../data/penance/pieces";
import {
  casketOfPilot,
  partnerOf,
  pilotOf,
  type CasketActor,
  type PilotActor,
} from "../../data/penance/pilot/links";
import { observed } from "../../data/world";
import type { WindowOptions } from "../../platform/applications";
import { isDead } from "../../rules/penance/crew";
import { isTrapped } from "../../rules/penance/pilot/trapped";
import { PenanceActorSheet } from "../common/actor-sheet";
import { pressable } from "../common/clicks";
import { waitingRows, type WaitingRow } from "../common/waiting";
import { afflictionsOf, type Affliction } from "./afflictions";
import { marksOn } from "./cards/wording";
import { onCasket, onPilot } from "./clicks";
import { ChooseActor } from "./pilot/choose-actor";
import { GRIT_CLICKS } from "./pilot/grit-panel";
import { linkCrew, partnerView, type PartnerView } from "./pilot/linking";
import { clockOf, openRescue } from "./pilot/rescue";

export interface CrewView {
  pilotUuid?: string;
  casketUuid?: string;
  partner: PartnerView | null;
  waiting: WaitingRow[];
  afflictions: Affliction[];
  condition: { dead: boolean; lostTurn: boolean; vulnerable: boolean } | null;
  trapped: TrappedView | null;
}

/** What a pilot's sheet and a casket's share: each shows the other, and both show what is urgent for the two. */
export abstract class CrewSheet<
  Document extends PilotActor | CasketActor,
> extends PenanceActorSheet<Document> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: pressable<CrewSheet<PilotActor | CasketActor>>({
      ...GRIT_CLICKS,
      choosePartner: (_target, _event, { document }) =>
        document.isType("pilot")
          ? new ChooseActor(document, "casket", (casket) => linkCrew(document, casket)).open()
          : new ChooseActor(document, "pilot", (pilot) => linkCrew(pilot, document)).open(),
      unlink: onPilot((pilot) => attempt((options) => api.unlink(pilot, options))),
      rescue: onCasket((casket) => openRescue({ casket })),
      tickExtraction: onCasket((casket) => attempt(() => api.tickExtraction(casket))),
      endShock: onPilot((pilot) => attempt(() => api.endCombat(pilot))),
    }),
  };

  /** The partner as last drawn, who must be noticed leaving. */
  #shown: Actor.Implementation | null = null;

  protected override shows(actor: Actor.Implementation): boolean {
    return actor === this.#shown || actor === partnerOf(this.document);
  }

  protected get crew(): { pilot: PilotActor | null; casket: CasketActor | null } {
    const actor: Actor.Implementation = this.document;
    if (actor.isType("pilot")) return { pilot: actor, casket: casketOfPilot(actor) };
    return { pilot: pilotOf(actor), casket: actor.isType("casket") ? actor : null };
  }

  /** For the `alerts` and `partner` partials. */
  protected crewView(): CrewView {
    const { pilot, casket } = this.crew;
    const [seenPilot, seenCasket] = [observed(pilot), observed(casket)];
    const partner = (this.#shown = partnerOf(this.document));
    return {
      pilotUuid: pilot?.uuid,
      casketUuid: casket?.uuid,
      partner: partner && partnerView(partner),
      waiting: waitingRows([seenCasket, pilot]),
      afflictions: [
        ...afflictionsOf(seenPilot && pilotPiece(seenPilot), seenCasket && casketPiece(seenCasket)),
        ...(seenCasket ? marksOn(seenCasket) : []),
      ],
      condition: pilot && {
        dead: isDead(pilotPiece(pilot)),
        lostTurn: pilot.system.lostTurn,
        vulnerable: pilot.system.vulnerable,
      },
      trapped: casket && trapped(casket),
    };
  }

  protected override async _onDropActor(event: DragEvent, dropped: Actor.Implementation): Promise<unknown> {
    const [pilot, casket] = (["pilot", "casket"] as const).map((type) =>
      [dropped, this.document].find((actor) => actor.type === type),
    );
    if (!pilot || !casket) return await super._onDropActor(event, dropped);
    await linkCrew(pilot, casket);
    return null;
  }
}

interface TrappedView {
  running: boolean;
  text: string;
}

function trapped(casket: CasketActor): TrappedView | null {
  if (!isTrapped(crewIn(casket))) return null;
  return { running: casket.system.extraction.state === "running", text: clockOf(casket) };
}
