import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { crewIn } from "../../../data/penance/pieces";
import { casketOfPilot, type CasketActor, type PilotActor } from "../../../data/penance/pilot/links";
import { setting } from "../../../data/settings";
import { listed, t } from "../../../platform/text";
import { CHECK_KINDS } from "../../../rules/penance/pilot/pilot-tables";
import type { Check } from "../../../rules/penance/state";
import { cutsToCancel } from "../../../rules/penance/threads/abilities";
import type { Choice, WaitingKind } from "../../common/waiting";
import { openDisconnect } from "../threads/disconnect";
import { checkNames } from "../words";
import { GritDialog } from "./grit-dialog";

/** One click rolls all that a cause left owing; with Shift it first offers a modifier. */
function rollWaiting(pilot: PilotActor, cause: string, { shiftKey }: MouseEvent): Promise<unknown> {
  return shiftKey ? new GritDialog(pilot, cause).open() : attempt(() => api.rollPending(pilot, { cause }));
}

/** The casket from which this user could disconnect to be spared one of these checks, if there is one. */
function escapeFrom(pilot: PilotActor, checks: readonly Check[]): CasketActor | null {
  const casket = casketOfPilot(pilot);
  if (!casket?.isOwner || !setting("threadAbilities")) return null;
  const crew = crewIn(casket);
  return checks.some((check) => cutsToCancel(crew, check) !== null) ? casket : null;
}

export const WAITING_CHECKS: WaitingKind = {
  kinds: CHECK_KINDS,

  matter(pilot, cause, nameOf) {
    if (!pilot.isType("pilot")) return null;
    const name = nameOf(pilot.uuid);
    const checks = pilot.system.pending.filter((check) => check.cause === cause);
    return {
      heading: t("Alert.waiting"),
      text: checkNames(checks),
      waitsFor: t("Prompt.waitingFor", { name }),
      choices: pilot.isOwner ? choicesFor(pilot, checks, cause, name) : [],
    };
  },

  settled(by, name) {
    if (by === "waiveCheck") return t("Prompt.waived", { name });
    return t(by === "rollPending" ? "Prompt.answered" : "Prompt.settled", { name });
  },
};

function choicesFor(pilot: PilotActor, checks: readonly Check[], cause: string, name: string): Choice[] {
  const kinds = [...new Set(checks.map(({ kind }) => kind))];
  const roll: Choice = {
    key: "roll",
    icon: "dice",
    label: t(kinds.includes("grit") ? "Grit.roll" : "Prompt.roll"),
    detail: `${name}: ${listed(kinds.map((kind) => t(`Check.${kind}`)))}`,
    run: (event) => rollWaiting(pilot, cause, event),
  };
  const casket = escapeFrom(pilot, checks);
  if (!casket) return [roll];
  const label = t("Prompt.disconnect");
  return [
    roll,
    { key: "disconnect", icon: "scissors", label, minor: true, run: () => openDisconnect(casket) },
  ];
}
