import { isActor, storedSystem } from "../../platform/documents";
import { addItem, rewrite } from "../../platform/stored";
import { t } from "../../platform/text";
import { newThread } from "../../rules/penance/threads/threads";
import { threadItemData } from "../penance/threads/thread";
import type { Amendment, Subject } from "./amendment";

const LEVELS = ["hp", "sp", "guts"];

/** An empty level reads as full, and would rise by itself with its maximum. It is stored as it reads. */
export function fillLevels({ document, valid }: Subject): Amendment[] {
  if (!valid || !isActor(document)) return [];
  const isEmpty = (path: string): boolean => foundry.utils.getProperty(storedSystem(document), path) === null;
  return LEVELS.map((level) => `${level}.value`)
    .filter(isEmpty)
    .map((field) => {
      const value = Number(foundry.utils.getProperty(document.system, field));
      return {
        note: t("Migration.filled", { field, value }),
        make: () => rewrite(document, { [`system.${field}`]: value }),
      };
    });
}

/** A casket has threads 1 to 10. One whose number is taken fills a gap, or goes if there is none. */
export function completeThreads({ document, valid }: Subject): Amendment[] {
  if (!valid || !isActor(document) || !document.isType("casket")) return [];
  const threads = document.items.contents.filter((item) => item.isType("thread"));
  const numbers = threads.map(({ system }) => system.number);
  const twins = threads.filter(({ system }, index) => numbers.indexOf(system.number) < index);
  const gaps = document.system.missingThreads;

  const filled = gaps.map((number, index): Amendment => {
    const twin = twins[index];
    const thread = t(`Thread.${number}.name`);
    return twin
      ? { note: t("Migration.renumbered", { thread }), make: () => rewrite(twin, { system: { number } }) }
      : {
          note: t("Migration.threadAdded", { thread }),
          make: () => addItem(document, threadItemData(newThread(number))),
        };
  });
  const spare = twins.slice(gaps.length).map((twin) => ({
    note: t("Migration.threadRemoved", { thread: twin.name }),
    make: () => twin.delete(),
  }));
  return [...filled, ...spare];
}
