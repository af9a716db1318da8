import { libraryOf } from "../../../data/penance/cards/decks";
import { worldActor } from "../../../platform/documents";
import { lookUp } from "../../../rules/core/lookup";
import type { NamedCard } from "../../../rules/penance/cards/piles";
import type { Line } from "../../chat/parts";
import { faceOf } from "./card-face";

/** A line about a card, drawn as that card. It keeps its words if the card has since been deleted or renamed. */
export function withFace(actor: string, { key, name }: NamedCard, line: Line): Line {
  const library = libraryOf(worldActor(actor));
  if (!library || lookUp(library.cards, key)?.name !== name) return line;
  const context = { face: faceOf(library, key), text: line.text, detail: line.detail };
  return { ...line, instead: { partial: "penance/cards/played-card", context } };
}

/** An attack's own line goes on to name its target. */
export function isAttackCard(actor: string, { key }: NamedCard): boolean {
  return lookUp(libraryOf(worldActor(actor))?.cards ?? {}, key)?.kind === "attack";
}
