export const ARMS = ["right", "left"] as const;
export type Arm = (typeof ARMS)[number];

export const FINGERS = ["thumb", "index", "middle", "ring", "pinky"] as const;
export type Finger = (typeof FINGERS)[number];

/** The ten threads, in the order of the d10. */
export const THREADS = ARMS.flatMap((arm) =>
  FINGERS.map((finger) => ({ number: threadNumber(arm, finger), arm, finger })),
);
export const THREAD_NUMBERS = THREADS.map(({ number }) => number);

export function threadNumber(arm: Arm, finger: Finger): number {
  return ARMS.indexOf(arm) * FINGERS.length + FINGERS.indexOf(finger) + 1;
}

export const THREAD_STATES = ["intact", "fragile", "failing", "severed"] as const;
export type ThreadState = (typeof THREAD_STATES)[number];

/** What a field patch costs on rolls, and the smallest hit that undoes it. */
export const PATCHES: Partial<Record<ThreadState, { penalty: number; snapsAt: number }>> = {
  fragile: { penalty: -1, snapsAt: 5 },
  failing: { penalty: -2, snapsAt: 1 },
};

export const FIBRES = ["standard", "blessed", "runic", "bone", "vine"] as const;
export type Fibre = (typeof FIBRES)[number];

/** A casket's status, by the fewest threads out of action that give it. */
export const STATUSES = [
  { status: "sound", from: 0 },
  { status: "minor", from: 1 },
  { status: "moderate", from: 2 },
  { status: "severe", from: 4 },
  { status: "critical", from: 6 },
  { status: "paralysed", from: 10 },
] as const;
export type CasketStatus = (typeof STATUSES)[number]["status"];
