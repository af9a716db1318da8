import { describe, expect, test } from "vitest";
import { preparePacks } from "../../tools/packs";
import { ROOT } from "../../tools/support/files";
import { scratch } from "./scratch";

/** The packs that these sources give, beside those that come from the rule tables. */
const prepare = (files: Record<string, string>) => preparePacks(scratch(files), ROOT);

async function documents(pack: string, files: Record<string, string>) {
  return (await prepare(files)).find(({ name }) => name === pack)?.documents;
}

const weapon = (more = "") => `{ name: Axe, type: weapon, ${more} }`;
const axe = (more: string) => ({ "packs/weapons/axe.yaml": weapon(more) });
const adventure = (files: Record<string, string>) => ({
  "packs/starter/tale.yaml": "name: Tale",
  "packs/starter/tale/actors/dog.yaml": "{ name: Dog, type: support }",
  ...Object.fromEntries(Object.entries(files).map(([file, text]) => [`packs/starter/tale/${file}`, text])),
});
const placing = (token: string) => adventure({ "scenes/yard.yaml": `{ name: Yard, tokens: [${token}] }` });

describe("a pack's source", () => {
  test("gets an id from its file's name, a stamp, its model's defaults and HTML for its prose", async () => {
    const files = {
      "packs/weapons/old-axe.yaml": weapon("system: { damage: 7, description: A *dull* edge. }"),
    };
    expect(await documents("weapons", files)).toMatchObject([
      {
        _id: "oldAxe0000000000",
        _stats: { coreVersion: "13.347", systemId: "penance" },
        system: { kind: "attack", damage: 7, description: "<p>A <em>dull</em> edge.</p>" },
      },
    ]);
  });

  test("can start from another, and link by slug", async () => {
    const notes = "@UUID[Compendium.penance.weapons.Item.axe]{Axe}";
    const files = {
      ...axe("system: { damage: 7 }"),
      "packs/units/ogre.yaml": `{ name: Ogre, type: support, system: { notes: "${notes}" }, items: [{ from: weapons/axe, system: { hand: left } }] }`,
    };
    expect(await documents("units", files)).toMatchObject([
      {
        system: { notes: "<p>@UUID[Compendium.penance.weapons.Item.axe0000000000000]{Axe}</p>" },
        items: [{ name: "Axe", system: { damage: 7, hand: "left" } }],
      },
    ]);
  });

  test.each([
    ["broken YAML", { "packs/weapons/axe.yaml": "name: [" }, /axe\.yaml/],
    ["a file in no pack", { "packs/wepons/axe.yaml": weapon() }, /wepons\/axe\.yaml/],
    ["a file of another format", { "packs/weapons/axe.json": "{}" }, /weapons\/axe\.json/],
    ["no name", { "packs/weapons/axe.yaml": "type: weapon" }, /weapons\/axe: it has no name/],
    ["an unknown type", { "packs/weapons/axe.yaml": "{ name: Axe, type: tool }" }, /no Item type "tool"/],
    ["a misspelt field", axe("sytem: {}"), /"sytem"/],
    ["a value that the model refuses", axe("system: { hand: tail }"), /hand: tail is not a valid choice/],
    ["a key that the model drops", axe("system: { weight: 3 }"), /system\.weight .* dropped/],
    ["a number that the model clamps", axe("system: { range: 0 }"), /system\.range would change from 0 to 1/],
    ["a number that the model rounds", axe("system: { damage: 2.4 }"), /from 2\.4 to 2/],
    ["an image outside the package", axe("img: icons/axe.webp"), /icons\/axe\.webp/],
    [
      "a broken link",
      axe('system: { description: "@UUID[Compendium.penance.wounds.Item.gout]" }'),
      /gout is broken/,
    ],
    ["a link into a world", axe('system: { description: "@UUID[Actor.dog]" }'), /Actor\.dog is broken/],
    ["a copy of nothing", { "packs/weapons/axe.yaml": "from: weapons/adze" }, /no weapons\/adze/],
    [
      "a duplicate id",
      {
        "packs/weapons/a-very-long-name-for-an-axe.yaml": weapon(),
        "packs/weapons/a-very-long-name-for-an-adze.yaml": weapon(),
      },
      /duplicate id aVeryLongNameFor/,
    ],
    [
      "a duplicate embedded id",
      { "packs/units/ogre.yaml": `{ name: Ogre, type: support, items: [${weapon()}, ${weapon()}] }` },
      /units\/ogre\/axe: duplicate id/,
    ],
    [
      "a pilot linked to nothing",
      adventure({ "actors/ann.yaml": "{ name: Ann, type: pilot, system: { casket: Actor.gone } }" }),
      /Actor\.gone is broken/,
    ],
    [
      "a missing folder",
      adventure({ "actors/cat.yaml": "{ name: Cat, type: support, folder: pets }" }),
      /folder "pets" is missing/,
    ],
    [
      "a link to a scene",
      adventure({
        "scenes/yard.yaml": "{ name: Yard }",
        "actors/cat.yaml": '{ name: Cat, type: support, system: { notes: "@UUID[Scene.yard]" } }',
      }),
      /would not show the scene/,
    ],
    ["a token of no actor", placing("{ actor: cat, hex: [1, 1], rotation: 0 }"), /no actor "cat"/],
    ["a token that faces a corner", placing("{ actor: dog, hex: [1, 1], rotation: 90 }"), /multiple of 60/],
  ])("fails the build with %s", async (_case, files, reason) => {
    await expect(prepare(files)).rejects.toThrow(reason);
  });
});

describe("the manual's pages", () => {
  async function firstPage(markdown: string) {
    const files = { "docs/playing.md": markdown, "docs/rules.md": "# Rules\n\n## Grit, in full\n" };
    const [journal] = (await documents("rules", files)) ?? [];
    return (journal?.pages as { name: string; text: { content: string } }[])[0]!;
  }

  test("take their names from their titles, and link to each other's headings", async () => {
    expect(await firstPage("# Playing\n\nSee [**Grit**](rules.md#grit-in-full).")).toMatchObject({
      name: "Playing",
      text: {
        content:
          "<p>See @UUID[Compendium.penance.rules.JournalEntry.penance000000000.JournalEntryPage.rules00000000000#grit-in-full]{Grit}.</p>",
      },
    });
  });

  test("say where to find a page that is not shipped, and leave out pictures", async () => {
    const page = await firstPage(
      "# Playing\n\n![A sheet](a.png)\n\n_On the sandbox._\n\nSee [Testing](testing.md).",
    );
    expect(page.text.content).toBe("<p>See Testing (in the system's repository).</p>");
  });

  test("show an example of a button without making it one", async () => {
    const { content } = (await firstPage("# Playing\n\nWrite `[[/damage 12]]`.")).text;
    expect(content).not.toContain("[[");
    expect(content.replace(/<[^>]+>/g, "")).toBe("Write [[/damage 12]].");
  });

  test("fail the build on a link to a heading that is not there", async () => {
    await expect(firstPage("# Playing\n\n[Heat](rules.md#heat)")).rejects.toThrow(/#heat is broken/);
  });

  test("of the GRIT SYSTEM go in that game's pack", async () => {
    const files = { "docs/grit-system.md": "# Heroes\n\nText." };
    expect(await documents("hero-rules", files)).toMatchObject([{ pages: [{ name: "Heroes" }] }]);
    expect(await documents("rules", files)).toEqual([]);
  });
});
