import { nameOf } from "../data/appearance";
import { plural, t, type Values } from "../platform/text";
import { objectionsIn, type Reason, type Refusal } from "../rules/core/play";

/** A command that was not carried out. Its message is plain text, in this user's language. */
export class ActionError extends Error {
  override readonly name = "ActionError";

  constructor(readonly refusal: Refusal) {
    super(explain(refusal));
  }
}

export function refuse(reason: Reason, details?: Values, actor?: string): never {
  throw new ActionError({ reason, details, actor });
}

/** Every objection of a refusal, in words. */
export function explain(refusal: Refusal): string {
  return explainEach(refusal).join(" ");
}

export function explainEach(refusal: Refusal): string[] {
  return objectionsIn(refusal).map((one) => [one, ...(one.because ?? [])].map(sentence).join(" "));
}

function sentence({ reason, actor, details = {} }: Refusal): string {
  const { thread, action, field, obstacle, resource, cost, building, item } = details;
  return t(`Refusal.${reason}`, {
    ...details,
    ...(actor !== undefined && { name: nameOf(actor) }),
    ...(thread !== undefined && { thread: t(`Thread.${thread}.name`) }),
    ...(action !== undefined && { action: t(`Command.${action}`) }),
    ...(obstacle !== undefined && { obstacle: t(`Obstacle.${obstacle}`) }),
    ...(resource !== undefined && { price: plural(`CardText.unit.${resource}`, Number(cost)) }),
    ...(building !== undefined && { building: t(`Building.${building}.name`) }),
    // What is done with no card has no name in the rules.
    ...(item === "" && { item: t("Message.this") }),
    ...(field !== undefined && { field: flawInWords(details) }),
  });
}

/** A field that people type into has a name for them; any other keeps the one that a macro would use. */
function flawInWords({ field, expected, ...limits }: Values): string {
  const label = `Argument.${String(field).split(".").at(-1) ?? ""}`;
  const name = game.i18n.has(`PENANCE.${label}`) ? t(label) : String(field);
  if (expected === undefined) return name;
  const figures = Object.entries(limits).map(
    ([key, limit]) => [key, limit.toLocaleString(game.i18n.lang)] as const,
  );
  return t(`Expected.${expected}`, { name, ...Object.fromEntries(figures) });
}
