/** As a fight begins, a casket may have so many support units, within so many hexes of it. */
export const MUSTER = { units: 1, within: 3 } as const;

/** A support unit that has a commander, and the hexes to that commander's casket if both are on the map. */
export interface Follower {
  unit: string;
  casket: string;
  distance: number | null;
}

export type Breach =
  | { rule: "tooMany"; casket: string; count: number }
  | { rule: "tooFar"; casket: string; unit: string; distance: number };

export function breachesOf(followers: readonly Follower[]): Breach[] {
  const breaches: Breach[] = [];
  for (const casket of new Set(followers.map((follower) => follower.casket))) {
    const own = followers.filter((follower) => follower.casket === casket);
    if (own.length > MUSTER.units) breaches.push({ rule: "tooMany", casket, count: own.length });
    for (const { unit, distance } of own)
      if (distance !== null && distance > MUSTER.within)
        breaches.push({ rule: "tooFar", casket, unit, distance });
  }
  return breaches;
}
