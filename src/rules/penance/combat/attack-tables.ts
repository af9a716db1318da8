import { onFace } from "../../core/dice";
import { ARMS, type Arm } from "../threads/thread-tables";

/** A hex's sides, clockwise from the front. */
export const SIDES = [1, 2, 3, 4, 5, 6] as const;
export type Side = (typeof SIDES)[number];

/** What the side struck adds to the target number, the damage and the target's Defense. */
export const SIDE_EFFECTS: Record<Side, { target: number; damage: number; defense: number }> = {
  1: { target: 0, damage: 0, defense: 0 },
  2: { target: 0, damage: 1, defense: -1 },
  3: { target: -1, damage: 2, defense: -2 },
  4: { target: -2, damage: 3, defense: -3 },
  5: { target: -1, damage: 2, defense: -2 },
  6: { target: 1, damage: 0, defense: 1 },
};

export const FIRING_ARC: readonly Side[] = [6, 1, 2];
export const SHIELDED_SIDES: readonly Side[] = [1, 6];
export const REAR_SIDES: readonly Side[] = [3, 4, 5];
/** The sides that a casket cannot turn to meet when that hand's pinky thread is gone. */
export const BLIND_SIDES: Record<"right" | "left", readonly Side[]> = { right: [2, 3], left: [5, 6] };

export const BASE_TARGET = 5;

export const RANGE_BANDS = [
  { from: 0, value: 0 },
  { from: 4, value: 1 },
  { from: 7, value: 2 },
  { from: 11, value: 3 },
] as const;

export const MOVEMENT_BANDS = [
  { from: 0, value: 0 },
  { from: 1, value: 1 },
  { from: 4, value: 2 },
  { from: 7, value: 3 },
] as const;

export const COVER = { none: 0, light: 1, heavy: 2, obscured: 2 } as const;
export type Cover = keyof typeof COVER;
export const COVERS = Object.keys(COVER) as Cover[];

/** Where the attacker stands, against the target. */
export const HEIGHT = { level: 0, higher: -1, lower: 1 } as const;
export type Height = keyof typeof HEIGHT;
export const HEIGHTS = Object.keys(HEIGHT) as Height[];

/** On a map with terrain. */
export const HEIGHT_DAMAGE: Record<Height, number> = { level: 0, higher: 1, lower: -1 };

/** What each face of an attack die is worth. */
export const ATTACK_FACES = [1, 2, 3, 4, 5, 0] as const;

/** A hit's grade, by the kept dice alone. */
export const GRADES = [
  { grade: "hit", from: 0, damage: 0 },
  { grade: "strong", from: 7, damage: 1 },
  { grade: "critical", from: 9, damage: 2 },
  { grade: "execution", from: 10, damage: 0 },
] as const;
export type Grade = (typeof GRADES)[number]["grade"];
export type AttackResult = Grade | "miss" | "jam";

/** Every face but a block lets its point of damage through. */
export const DEFENCE_FACES = ["block", "block", "wound", "pierce", "heat", "component"] as const;

/** The grades that snap a thread outright, by the world's setting. */
export const CRITICAL_GRADES = {
  execution: ["execution"],
  critical: ["critical", "execution"],
  none: [],
} as const satisfies Record<string, readonly Grade[]>;

export const GRIPS = ["right", "left", "both", "none"] as const;
export type Grip = (typeof GRIPS)[number];

export const WEAPON_KINDS = ["attack", "shield"] as const;

/** What the defence dice have let through. */
export interface Wounding {
  amount: number;
  heat: number;
  componentDamage: number;
}

export function addDefenceDie({ amount, heat, componentDamage }: Wounding, face: number): Wounding {
  const shows = onFace(DEFENCE_FACES, face);
  return {
    amount: amount + Number(shows !== "block"),
    heat: heat + Number(shows === "heat"),
    componentDamage: componentDamage + Number(shows === "component"),
  };
}

export function armsOf(grip: Grip): Arm[] {
  return ARMS.filter((arm) => grip === arm || grip === "both");
}
