import type { AnyTab } from "./tabs";

export const poseOf = (tab: AnyTab, name: string) =>
  tab.evaluate((name) => {
    const { y, rotation } = game.scenes.active.tokens.getName(name);
    return { row: y / 100, rotation };
  }, name);

/** The round, and whose turn it is. */
export const turnNow = (tab: AnyTab) =>
  tab.evaluate(() => `${game.combat.round} ${game.combat.combatant?.name}`);

/** Whom each event of a type on the messages was about, in order. */
export const eventsOf = (tab: AnyTab, type: string): Promise<string[]> =>
  tab.evaluate(
    (type) =>
      game.messages.contents
        .flatMap(({ system }) => system.events ?? [])
        .filter((event) => event.type === type)
        .map(({ actor }) => fromUuidSync(actor).name),
    type,
  );
