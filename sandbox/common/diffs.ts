import { COLLECTIONS, type DocumentName, embeddedAt, embeddedIn } from "./document-kinds";
import { asData, asList, type Data, deepClone, isData, isUnsafeKey } from "./objects";

/** In a diff, `-=key` deletes and `==key` replaces. The v14 profile translates its operators to these. */
export function parseKey(key: string): { name: string; operator: "-=" | "==" | undefined } {
  const operator = (["-=", "=="] as const).find((prefix) => key.startsWith(prefix));
  return { name: operator ? key.slice(2) : key, operator };
}

/** Objects merge by key; arrays and everything else are replaced whole. */
export function applyDiff(target: Data, diff: Data): Data {
  for (const [key, value] of Object.entries(diff)) {
    const { name, operator } = parseKey(key);
    if (isUnsafeKey(name)) continue;
    if (operator === "-=") Reflect.deleteProperty(target, name);
    else if (isData(value)) target[name] = applyDiff(operator ? {} : asData(target[name]), value);
    else target[name] = deepClone(value);
  }
  return target;
}

/** Like `applyDiff`, but lists of embedded documents merge by id. */
export function applyDocumentDiff(documentName: DocumentName, source: Data, diff: Data): void {
  for (const [key, value] of Object.entries(diff)) {
    const childName = embeddedAt(documentName, key);
    if (!childName) {
      applyDiff(source, { [key]: value });
      continue;
    }
    const children = asList((source[key] ??= []));
    for (const change of asList(value)) {
      const child = children.find(({ _id }) => _id === change._id);
      if (child) applyDocumentDiff(childName, child, change);
      else children.push(deepClone(change));
    }
  }
}

/** The source of an unlinked token's actor: the base actor, overlaid with what the token changed. */
export function applyDelta(base: Data, delta: Data): Data {
  const { _id, items, effects, ...fields } = delta;
  const actor = deepClone(base);
  applyDiff(actor, Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)));
  for (const childName of embeddedIn("Actor")) {
    const key = COLLECTIONS[childName];
    const children = new Map(
      [...asList(actor[key]), ...deepClone(asList(delta[key]))].map((c) => [c._id, c]),
    );
    actor[key] = [...children.values()].filter((child) => !child._tombstone);
  }
  return actor;
}
