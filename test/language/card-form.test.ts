import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { cardText } from "../../src/data/penance/cards/text";
import { asOwnCard, MOUNTING, OWN_CARD } from "../../src/rules/penance/cards/homebrew";
import { edited, type Edit } from "../../src/ui/penance/cards/homebrew/edits";
import { formOf, type FormPart } from "../../src/ui/penance/cards/homebrew/form";
import { shapeOf, type Schema } from "../../src/ui/penance/cards/homebrew/shapes";
import { readLibrary } from "../../tools/builder/cards";
import { speakEnglish } from "./english";

speakEnglish();

const cards = Object.values(readLibrary().cards).map(asOwnCard);
const form = (card) => formOf(OWN_CARD, card, "card", { sets: { club: "Club" }, hidden: [] });

/** All that a user could choose or click. */
function offered(part: FormPart): Edit[] {
  const path = part.path.split(".").slice(1);
  const each = (what: Edit["what"], choices = {}) => Object.keys(choices).map((to) => ({ what, path, to }));
  return [
    ...each("become", part.variant?.choices),
    ...each("set", part.choice?.choices),
    ...(part.additions ? each(part.additions.what, part.additions.choices) : []),
    ...(part.removable ? each("remove", { "": "" }) : []),
    ...(part.raisable ? each("raise", { "": "" }) : []),
    ...part.parts.flatMap(offered),
  ];
}

test("whatever the form offers leaves a card that fits the schema and has a text", () => {
  fc.assert(
    fc.property(fc.constantFrom(...cards), fc.array(fc.nat(), { minLength: 10 }), (start, picks) => {
      let card = start;
      for (const pick of picks) {
        const edits = offered(form(card));
        card = v.parse(
          OWN_CARD,
          edited(OWN_CARD, card, edits[pick % edits.length], { text: "Go", set: "club" }),
        );
      }
      expect(cardText(card)).not.toMatch(/PENANCE|undefined|NaN/);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("every word of the vocabulary has a label on the form", () => {
  const [seen, keys] = [new Set(), new Set<string>()];
  function walk(schema: Schema, field = "") {
    const shape = shapeOf(schema);
    if (seen.has(schema) || field.startsWith("faction")) return;
    seen.add(schema);
    if (shape.type === "choice") for (const word of shape.choices) keys.add(`word.${word}`);
    if (shape.type === "list") walk(shape.item);
    const parts = shape.type === "group" ? shape.entries : shape.type === "either" ? shape.variants : {};
    for (const [name, part] of Object.entries(parts)) {
      if (shape.type === "either") keys.add(`variant.${name}`);
      else if (part.type !== "literal") keys.add(`field.${name}`);
      walk(part, name);
    }
  }
  [OWN_CARD, MOUNTING].forEach((schema) => walk(schema));
  expect(keys).toContain("variant.attack");
  expect(
    [...keys].filter((key) => game.i18n.localize(`PENANCE.CardForm.${key}`).startsWith("PENANCE")),
  ).toEqual([]);
});
