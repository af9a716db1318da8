/** The part of the optional Dice So Nice module that we use, as lancer and SR5 call it. */
export interface Dice3d {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
  addDicePreset(preset: { type: string; labels: string[]; system: string }, shape: string): void;
}

/** An animation can fail to end, and nothing must wait on it for ever. */
const LONGEST_ANIMATION_MS = 6000;

/** Resolves when a message's dice have come to rest on screen, or at once without the module. */
export async function diceAtRest(message: ChatMessage.Implementation): Promise<void> {
  const { dice3d } = game as { dice3d?: Dice3d };
  if (!dice3d || !message.id || message.rolls.length === 0) return;
  const patience = new Promise((resolve) => window.setTimeout(resolve, LONGEST_ANIMATION_MS));
  await Promise.race([dice3d.waitFor3DAnimationByMessageID(message.id), patience]).catch(console.warn);
}

/** Tells the module, if it is there, what is written on faces 1 to 6 of each die, by the letter that names it. */
export function labelDice(labelsByLetter: Record<string, string[]>): void {
  const hooks = Hooks as unknown as { once(name: string, listener: (dice3d: Dice3d) => void): void };
  hooks.once("diceSoNiceReady", (dice3d) => {
    for (const [letter, labels] of Object.entries(labelsByLetter))
      dice3d.addDicePreset({ type: `d${letter}`, labels, system: "standard" }, "d6");
  });
}
