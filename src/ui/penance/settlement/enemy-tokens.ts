import { recordOf } from "../../../actions/records";
import { markOn, tokensPlacedBy } from "../../../data/penance/settlement/enemy-marks";
import { settlements } from "../../../data/penance/settlement/settlements";
import { enlist } from "../../../platform/placing";
import { notify, plural } from "../../../platform/text";

/** Looks after the tokens of a generated mission, on the client of the GM who causes each change. */
export function watchEnemies(): void {
  Hooks.on("penance.action", ({ id, type, userId }) => {
    if (type === "undo" && userId === game.user.id && game.user.isGM)
      void withdraw(recordOf(id)?.undoes ?? []);
  });
  Hooks.on("createToken", redrawFor);
  Hooks.on("deleteToken", redrawFor);
  Hooks.on("updateCombat", (combat, changes) => {
    if ("round" in changes && game.users.activeGM?.isSelf) void reinforce(combat);
  });
}

/** A settlement's sheet tells its GM where the enemies are. */
function redrawFor(token: TokenDocument.Implementation): void {
  const choice = markOn(token)?.choice;
  for (const town of settlements()) if (town.system.phase.chosen.action === choice) town.render();
}

/** Takes the enemies of a choice that has been undone off the map. */
async function withdraw(undone: readonly string[]): Promise<void> {
  const tokens = undone.filter((id) => recordOf(id)?.command === "chooseMission").flatMap(tokensPlacedBy);
  for (const [scene, own] of Map.groupBy(tokens, ({ parent }) => parent))
    await scene?.deleteEmbeddedDocuments(
      "Token",
      own.flatMap(({ id }) => id ?? []),
    );
}

/** Reveals the wave that is due on the scenes of a fight, and enters it in the tracker. */
async function reinforce(combat: Combat.Implementation): Promise<void> {
  const fighting = combat.combatants.contents.flatMap(({ token }) => token ?? []);
  const choices = new Set(fighting.flatMap((token) => markOn(token)?.choice ?? []));
  const scenes = new Set(fighting.map(({ parent }) => parent));
  const wave = [...choices]
    .flatMap(tokensPlacedBy)
    .filter(
      (token) =>
        token.hidden && scenes.has(token.parent) && combat.round > 0 && markOn(token)?.round === combat.round,
    );
  if (wave.length === 0) return;
  for (const [scene, own] of Map.groupBy(wave, ({ parent }) => parent))
    await scene?.updateEmbeddedDocuments(
      "Token",
      own.map(({ id }) => ({ _id: id, hidden: false })),
    );
  const newcomers = wave.filter((token) => !fighting.includes(token));
  await enlist(combat, newcomers);
  notify("info", plural("Settlement.reinforced", wave.length));
}
