import type { Page } from "@playwright/test";
import { openHud, type TokenRef } from "../gestures";

export * from "../../fixtures/starter";

export const damageDialog = (page: Page) => page.locator(".penance-damage");

export async function openDamage(page: Page, ref: TokenRef) {
  await (await openHud(page, ref)).getByRole("button", { name: "Apply damage" }).click();
  return damageDialog(page);
}

export async function submitDamage(page: Page, amount: string) {
  await damageDialog(page).getByRole("textbox").fill(amount);
  await damageDialog(page).getByRole("button", { name: "Apply", exact: true }).click();
}

/** The numbers of the severed threads of the actor at a UUID, or with a name. */
export const severed = (page: Page, actor: string) =>
  page.evaluate(
    (actor) =>
      (game.actors.getName(actor) ?? fromUuidSync(actor)).items
        .filter(({ system }) => system.state === "severed")
        .map(({ system }) => system.number),
    actor,
  );

export const tokenActor = (page: Page, name: string) =>
  page.evaluate((name) => {
    const { actor } = game.scenes.active.tokens.getName(name);
    return { uuid: actor.uuid, hp: actor.system.hp.value };
  }, name);
