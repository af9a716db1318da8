import { viewedSceneId } from "../../data/map";
import { confirmed } from "../../platform/confirm";
import { notify, plural, t } from "../../platform/text";
import { copyOn } from "../../platform/tokens";
import { selectedTokens } from "./selection";

/**
 * Acts as the token that is meant. Whatever is done to a sidebar actor shows on every unlinked token of it,
 * so such an actor stands for the one that is selected, or for its only one.
 */
export async function asToken<Subject extends Actor.Implementation>(
  actor: Subject,
  work: (actor: Subject) => unknown,
): Promise<unknown> {
  const copies = unlinkedTokensOf(actor);
  if (copies.length === 0) return await work(actor);
  const inView = copies.filter(({ parent }) => canvas.ready && parent?.id === viewedSceneId());
  if (inView.length === 0) return (await meansThemAll(actor, copies.length)) ? await work(actor) : null;

  const selected = inView.filter((token) => selectedTokens().some(({ document }) => document === token));
  const [meant, ...others] = selected.length > 0 ? selected : inView;
  const copy = meant && others.length === 0 ? copyOn(meant, actor) : null;
  if (copy) return await work(copy);
  notify("warn", t("Sheet.whichToken", { name: actor.name }));
  return null;
}

/** The tokens of an actor that is only a pattern for them. None, if it takes the field itself. */
function unlinkedTokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.isToken || actor.pack || actor.prototypeToken.actorLink) return [];
  const placed = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter(({ actorId }) => actorId === actor.id),
  );
  return placed.some(({ actorLink }) => actorLink) ? [] : placed;
}

async function meansThemAll({ name }: Actor.Implementation, count: number): Promise<boolean> {
  return await confirmed({
    title: "Sheet.sidebarActor",
    paragraphs: [plural("Sheet.everyToken", count, { name })],
  });
}
