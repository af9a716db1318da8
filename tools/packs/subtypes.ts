import { CLASSES, type Frame } from "../../src/rules/penance/combat/casket-tables";
import { THREAD_NUMBERS } from "../../src/rules/penance/threads/thread-tables";
import { newThread } from "../../src/rules/penance/threads/threads";
import { checkBehaviour, ownWeapons } from "./behaviours";
import { type Data, dataOf, listOf, merge, textOf } from "./data";
import { renderMarkdown } from "./markdown";
import type { SystemModels } from "./system-models";

const DISPLAY = { hover: 30, owner: 40, always: 50 };
const DISPOSITION = { hostile: -1, friendly: 1 };
const BARS: Record<string, (string | null)[] | undefined> = { casket: ["hp", "heat"], support: ["hp", null] };

/** A linked actor is one of the crew: friendly, with bars that every player can see. */
function prototypeToken(actor: Data): Data {
  const written = dataOf(actor.prototypeToken);
  const isCrew = actor.type === "pilot" || written.actorLink === true;
  const [first = null, second = null] = BARS[textOf(actor.type)] ?? [];
  const usual = {
    name: actor.name,
    texture: { src: actor.img },
    width: 1,
    height: 1,
    actorLink: isCrew,
    disposition: isCrew ? DISPOSITION.friendly : DISPOSITION.hostile,
    displayName: DISPLAY.hover,
    displayBars: isCrew ? DISPLAY.always : DISPLAY.owner,
    bar1: { attribute: first },
    bar2: { attribute: second },
  };
  return merge(usual, written);
}

/** Gives an actor's draft what Foundry would give it on creation: a token, and a casket's HP, SP and threads. */
export function equipActor(draft: Data, models: SystemModels): Data {
  const actor: Data = { ...draft, prototypeToken: prototypeToken(draft) };
  if (actor.type !== "casket") return { ...actor, items: [...ownWeapons(actor), ...listOf(actor.items)] };
  const frames: Record<string, Frame | undefined> = CLASSES;
  const frame = frames[textOf(dataOf(actor.system).class)];
  const full = frame ? { system: { hp: { value: frame.hp }, sp: { value: frame.sp } } } : {};
  const threads = THREAD_NUMBERS.map((number) => {
    const { _id, ...thread } = models.threadItem(newThread(number));
    return { ...thread, slug: _id };
  });
  return { ...merge(full, actor), items: [...threads, ...listOf(actor.items)] };
}

/** Renders an Actor's or an Item's prose, and passes its system data through its model. */
export function finishSubtype(documentName: "Actor" | "Item", document: Data, models: SystemModels): Data {
  const prose = documentName === "Actor" ? "notes" : "description";
  const written = dataOf(document.system);
  if (written.behaviour) checkBehaviour(written);
  const system = { ...written, [prose]: renderMarkdown(textOf(written[prose])) };
  return { ...document, system: models.clean(documentName, textOf(document.type), system), effects: [] };
}
