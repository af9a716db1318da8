import type { Play, Refusal } from "../core/play";
import type { PenanceEvent } from "./events";
import type { PenanceOptions } from "./options";
import type { PenancePiece } from "./state";

export type PenanceReason =
  // The pilot.
  | "dead"
  | "noPilot"
  | "noCheck"
  | "cardFaceUp"
  | "noWound"
  | "noWounds"
  | "alreadyLinked"
  | "notLinked"
  // The casket.
  | "wrecked"
  | "paralysed"
  | "noSp"
  | "noHeat"
  | "abilitiesOff"
  | "alreadyPrimed"
  | "threadNotWorking"
  | "noThreadsLeft"
  // Repair and rescue.
  | "nothingToRepair"
  | "unfixable"
  | "fingerLost"
  | "selfRepairInCombat"
  | "noRepairSkill"
  | "tooFar"
  | "turnUsed"
  | "offTurn"
  | "trapped"
  | "noClock"
  | "selfRescue"
  | "foreignShop"
  | "tooFewCredits"
  // The campaign.
  | "onMission"
  | "missionOver"
  | "checksWaiting"
  | "inWorkshop"
  // The fight.
  | "noWeapon"
  | "selfTarget"
  | "outOfRange"
  | "outOfArc"
  | "limpHand"
  | "lockedArm"
  | "lockedShoulder"
  | "armDestroyed"
  | "flashback"
  | "componentDestroyed"
  | "cannotPivot"
  | "noMovement";

export type PenanceRefusal = Refusal<PenanceReason>;
export type PenancePlay = Play<PenancePiece, PenanceEvent, PenanceOptions, PenanceReason>;
