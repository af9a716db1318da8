// The starter duel, in a tab of either kind.

import type { AnyTab } from "./tabs";

export const CANDLE = "Ninth Candle";
export const MEASURE = "Fair Measure";

export const importDuel = (gm: AnyTab) =>
  gm.evaluate(async () => {
    const [adventure] = await game.packs.get("penance.duel").getDocuments();
    await adventure.import({ dialog: false });
    await game.scenes.getName("The Proving Floor").activate();
  });

/** Moves the cards with these keys, or of these sets, to a pile. */
export const stack = (gm: AnyTab, name: string, pile: string, keys: string[]) =>
  gm.evaluate(
    async ({ name, pile, keys }) => {
      const casket = game.actors.getName(name);
      const { cards } = casket.system.deck;
      const ids = keys.flatMap((key) =>
        cards.filter((card) => card.key === key || card.key.startsWith(`${key}/`)).map(({ id }) => id),
      );
      await game.penance.cards.move(casket, ids, pile);
    },
    { name, pile, keys },
  );

/** Gives the Church's crew to Player1 and the guild's to Player2, and gives the Church each round's first turn. */
export const beginDuel = (gm: AnyTab) =>
  gm.evaluate(async () => {
    const crews = [
      ["Ninth Candle", "Brother Anselm"],
      ["Fair Measure", "Hedda Orebright"],
    ];
    for (const [place, names] of crews.entries()) {
      const ownership = { [game.users.getName(`Player${place + 1}`).id]: 3 };
      for (const name of names) await game.actors.getName(name).update({ ownership });
    }
    await game.settings.set("penance", "rerollInitiative", false);
    const scene = game.scenes.active;
    const fight = await Combat.create({ active: true });
    const combatants = crews.map(([name], place) => {
      const { id: tokenId, actorId } = scene.tokens.getName(name);
      return { tokenId, actorId, sceneId: scene.id, initiative: 2 - place };
    });
    await fight.createEmbeddedDocuments("Combatant", combatants);
    await fight.startCombat();
  });

/**
 * The d6s of an attack with these attack dice that strikes the chassis, and that no defence die blocks.
 * There are more of those than any blow needs, so that its size is the rules' alone and none is left to chance.
 */
export const striking = (dice: number[]) => ({ 6: [...dice, 4, ...Array.from({ length: 30 }, () => 3)] });
