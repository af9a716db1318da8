import { WARDEN } from "../../../rules/penance/cards/decks";
import { expect, type Server, type Tab, test } from "../../harness";
import { recorded } from "../../support";

test.override({ latency: 200 });

/** The GM, with the bar of a casket that has just looked at its deck's top three cards. */
async function afterLooking(server: Server) {
  const gm = await server.join("Gamemaster", { canvas: true });
  await gm.evaluate(async (recipe) => {
    const { cards } = game.penance;
    const { actor: casket, object } = canvas.scene.tokens.getName("Last Vigil");
    object.control();
    await cards.build(casket, { ...recipe, equipment: ["longsword", "ancient-compass"], force: true });
    const { id } = cards.piles(casket).deck.find(({ key }) => key === "ancient-compass/true-path");
    await cards.move(casket, [id], "hand");
    await cards.play(casket, id, { force: true });
  }, WARDEN);
  await server.wait(500);
  return gm;
}

const ticked = (tab: Tab) =>
  tab.evaluate(() =>
    [...document.querySelectorAll('.penance-window [type="checkbox"]')]
      .filter(({ checked }) => checked)
      .map(({ name }) => name),
  );

test.for([
  { button: '[data-action="openPile"][data-pile="deck"]', command: "moveCards" },
  { button: '[data-action="putOnTop"]', command: "putOnTop" },
])(
  "a card that is ticked while $command is on its way stays ticked",
  async ({ button, command }, { server }) => {
    const gm = await afterLooking(server);
    await gm.evaluate((button) => document.querySelector(`#penance-bar ${button}`).click(), button);
    await gm.waitForFunction(() => document.querySelector(".card-tick") !== null);

    const next = await gm.evaluate(() => {
      const form = document.querySelector(".penance-window");
      const [first, second] = form.querySelectorAll('[type="checkbox"]:not([disabled])');
      first.checked = true;
      form.dispatchEvent(new Event("submit", { cancelable: true }));
      second.checked = true;
      form.dispatchEvent(new Event("input"));
      return second.name;
    });
    await server.wait(2000);

    expect(recorded(server).slice(-2)).toEqual(["playCard", command]);
    expect(await ticked(gm)).toEqual([next]);
  },
);
