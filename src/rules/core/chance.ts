/** An exact probability, in lowest terms. Big integers, as a large pool has more outcomes than a float counts. */
export interface Chance {
  readonly ways: bigint;
  readonly outOf: bigint;
}

export function chance(ways: bigint | number, outOf: bigint | number): Chance {
  const divisor = gcd(BigInt(ways), BigInt(outOf));
  return { ways: BigInt(ways) / divisor, outOf: BigInt(outOf) / divisor };
}

export const NEVER = chance(0, 1);

/** The chance of one or the other, for outcomes that exclude each other. */
export function either(a: Chance, b: Chance): Chance {
  return chance(a.ways * b.outOf + b.ways * a.outOf, a.outOf * b.outOf);
}

/** The chance of both, for independent outcomes. */
export function both(a: Chance, b: Chance): Chance {
  return chance(a.ways * b.ways, a.outOf * b.outOf);
}

export function not({ ways, outOf }: Chance): Chance {
  return chance(outOf - ways, outOf);
}

const PRECISION = 10n ** 15n;

export function toNumber({ ways, outOf }: Chance): number {
  return Number((ways * PRECISION) / outOf) / Number(PRECISION);
}

export function toFraction({ ways, outOf }: Chance): string {
  return outOf === 1n ? String(ways) : `${String(ways)}/${String(outOf)}`;
}

function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}
