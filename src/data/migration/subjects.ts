import { isActor, lastWriter } from "../../platform/documents";
import { invalidIn, type Stored } from "../../platform/stored";
import { recordOn } from "../action-record";
import { isTrusted } from "../trust";
import type { Subject } from "./amendment";

/**
 * Every document that the system stores data in. It is read as it goes, so an actor's items and tokens
 * are met as the actor's own repair left them.
 */
export function* subjects(): Generator<Subject> {
  for (const subject of within(game.actors)) yield* withItems(subject);
  yield* within(game.items);
  for (const scene of game.scenes) {
    for (const { actorLink, actor } of scene.tokens) {
      if (!actorLink && actor) yield* withItems({ document: actor, valid: !actor.invalid });
    }
  }
  // A forged record is left alone: written again by a GM, it would be trusted.
  for (const document of game.messages) {
    const record = recordOn(document);
    if (!record || isTrusted(record)) yield { document, valid: true };
  }
  for (const document of invalidIn(game.messages)) {
    if (lastWriter(document)?.isGM) yield { document, valid: false };
  }
}

function* withItems(subject: Subject): Generator<Subject> {
  yield subject;
  const { document } = subject;
  const actor = isActor(document) && document.isToken ? document : game.actors.get(document.id ?? "");
  if (actor) yield* within(actor.items);
}

function* within(collection: { contents: Stored[] }): Generator<Subject> {
  for (const document of collection.contents) yield { document, valid: true };
  for (const document of invalidIn(collection)) yield { document, valid: false };
}
