import type { Crew } from "../../../rules/penance/crew";
import type { Arm, Finger } from "../../../rules/penance/threads/thread-tables";
import { gauntletsOf, type FingerView, type GauntletView, type Look } from "./gauntlets";

export interface DrawnGauntlet extends GauntletView {
  fingers: (FingerView & { drawing: ReturnType<typeof draw> })[];
}

/** For the `gauntlet` partial. */
export function drawnGauntlets(crew: Crew): DrawnGauntlet[] {
  return gauntletsOf(crew).map(({ arm, name, fingers }) => ({
    arm,
    name,
    fingers: fingers.map((one) => ({ ...one, drawing: draw(arm, one.finger, one.look) })),
  }));
}

// The drawing is of a right gauntlet, 200 wide, with each thread rising from a fingertip to its socket.

const WIDTH = 200;
const SOCKET_Y = 14;
const THREAD_TOP = 25;

const FINGER_SHAPES: Record<Finger, { x: number; y: number; angle: number; length: number; width: number }> =
  {
    thumb: { x: 70, y: 205, angle: -50, length: 66, width: 22 },
    index: { x: 80, y: 166, angle: -14, length: 72, width: 19 },
    middle: { x: 103, y: 160, angle: -1, length: 78, width: 20 },
    ring: { x: 126, y: 164, angle: 11, length: 72, width: 19 },
    pinky: { x: 146, y: 175, angle: 29, length: 58, width: 16 },
  };

/** Each finger's path, kept as its fractions are slow to write out. */
const PLATES: Partial<Record<Finger, string>> = {};

function draw(
  arm: Arm,
  finger: Finger,
  look: Look,
): { transform: string; plates: string; x: number; socketY: number; thread: string; spark: string } {
  const { length, y, ...shape } = FINGER_SHAPES[finger];
  const x = arm === "right" ? shape.x : WIDTH - shape.x;
  const angle = arm === "right" ? shape.angle : -shape.angle;
  const radians = (angle * Math.PI) / 180;
  const tip = {
    x: Math.round(x + length * Math.sin(radians)),
    y: Math.round(y - length * Math.cos(radians)),
  };
  const middle = Math.round((THREAD_TOP + tip.y) / 2);
  return {
    transform: `translate(${x} ${y}) rotate(${angle})`,
    plates: (PLATES[finger] ??= plates(length, shape.width / 2)),
    x: tip.x,
    socketY: SOCKET_Y,
    thread: `M${tip.x} ${THREAD_TOP}${THREAD_PATHS[look](tip.x, middle, tip.y)}`,
    spark: look === "severed" ? `M${tip.x} ${middle - 8}l2 6 6 2-6 2-2 6-2-6-6-2 6-2z` : "",
  };
}

/** Three plates of a finger that points up from its knuckle. */
function plates(length: number, half: number): string {
  const plate = (from: number, to: number, base: number, top: number, crown: number): string =>
    `M${-half * base} ${-length * from}L${-half * top} ${-length * to}L0 ${-length * to - crown}L${half * top} ${-length * to}L${half * base} ${-length * from}Z`;
  return [
    plate(0.68, 0.86, 0.82, 0.66, length * 0.14),
    plate(0.36, 0.66, 0.94, 0.86, 5),
    plate(-0.12, 0.35, 1, 1, 5),
  ].join("");
}

/** Each state has a shape of its own, so that none depends on colour: taut, knotted, frayed, cut, slack. */
const THREAD_PATHS: Record<Look, (x: number, middle: number, tip: number) => string> = {
  intact: (_x, _middle, tip) => `V${tip}`,
  fragile: (x, middle, tip) => `V${middle - 6}a6 6 0 1 1 0 12a6 6 0 1 1 0-12M${x} ${middle + 6}V${tip}`,
  failing: (_x, middle, tip) => `V${middle - 15}l6 4-12 7 12 8-12 7 6 4V${tip}`,
  severed: (x, middle, tip) => `V${middle - 20}q0 8-7 9M${x} ${tip}V${middle + 20}q0-8 7-9`,
  lost: (_x, middle) => `V${middle - 6}m-6 4l12 12m0-12l-12 12`,
};
