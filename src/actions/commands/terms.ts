import { whole, type Shapes } from "../shape";

/** What a command must look like, and who may send it. */
export interface Terms<Fields> {
  fields: Shapes<Fields>;
  /** The actors that the sender must own, or "gm" where only a GM may send it. */
  needs(command: Fields): string | string[];
}

export type TermsOf<Commands> = { [Type in keyof Commands]: Terms<Commands[Type]> };

export const GM = "gm";
export const gmOnly = (): string => GM;

export const MAX_AMOUNT = 9999;
export const amount = whole(0, MAX_AMOUNT);
export const shift = whole(-MAX_AMOUNT, MAX_AMOUNT);
