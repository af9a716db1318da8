import { ActorIndex } from "../../actor-index";

/** Every command asks whether the world has a settlement, so none must search for one. */
export const settlementIndex = new ActorIndex((actor) => actor.isType("settlement") && !actor.isToken);
