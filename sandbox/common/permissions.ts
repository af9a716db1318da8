import { CONST } from "./constants";
import { applyDiff, parseKey } from "./diffs";
import type { DocumentName } from "./document-kinds";
import { asData, asText, type Data, deepClone, deepEquals } from "./objects";
import type { Action } from "./protocol";

const { NONE, OWNER, INHERIT } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const { PLAYER, TRUSTED, ASSISTANT } = CONST.USER_ROLES;

/** The lowest role that holds each permission in a new world. */
export const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ASSISTANT,
  FILES_BROWSE: TRUSTED,
  ITEM_CREATE: ASSISTANT,
  JOURNAL_CREATE: TRUSTED,
  MACRO_SCRIPT: PLAYER,
  MANUAL_ROLLS: TRUSTED,
  MESSAGE_WHISPER: PLAYER,
  QUERY_USER: PLAYER,
  SETTINGS_MODIFY: ASSISTANT,
  TOKEN_CONFIGURE: TRUSTED,
  TOKEN_CREATE: ASSISTANT,
  TOKEN_DELETE: ASSISTANT,
};

const AUTHORED: DocumentName[] = ["ChatMessage", "Macro"];

export interface Person {
  id: string;
  role: number;
}

/** A document as stored, with its ancestors. */
export interface Subject {
  documentName: DocumentName;
  source: Data;
  parent: Subject | null;
}

export type FindActor = (id: string) => Data | undefined;

function levelIn(ownership: Data, user: Person): number {
  return Number(ownership[user.id] ?? ownership.default ?? NONE);
}

export function ownershipLevel(user: Person, subject: Subject, findActor: FindActor): number {
  const { documentName, source, parent } = subject;
  if (user.role >= ASSISTANT) return OWNER;
  if (AUTHORED.includes(documentName) && source.author === user.id) return OWNER;
  if (documentName === "User") return source._id === user.id ? OWNER : NONE;
  if (documentName === "Setting") return source.user === user.id ? OWNER : NONE;
  if (documentName === "Token" || documentName === "Combatant") {
    const own = source.actorLink ? {} : asData(asData(source.delta).ownership);
    return levelIn({ ...asData(findActor(asText(source.actorId))?.ownership), ...own }, user);
  }
  if (!parent) return levelIn(asData(source.ownership), user);
  const own =
    documentName === "JournalEntryPage"
      ? levelIn({ default: INHERIT, ...asData(source.ownership) }, user)
      : INHERIT;
  return own === INHERIT ? ownershipLevel(user, parent, findActor) : own;
}

const PLAYER_KEYS: Partial<Record<DocumentName, string[]>> = {
  Combat: ["round", "turn", "combatants"],
  Combatant: ["initiative", "defeated", "flags", "system"],
  User: ["flags", "hotbar", "character", "color", "avatar"],
};

function playerMayUpdate(
  user: Person,
  { documentName, source }: Subject,
  owns: boolean,
  diff: Data,
): boolean {
  const keys = Object.keys(diff)
    .map((key) => parseKey(key).name)
    .filter((key) => key !== "_id");
  const allowed = PLAYER_KEYS[documentName];
  if (allowed && !keys.every((key) => allowed.includes(key))) return false;
  // Who a document belongs to is the GM's to change.
  const claims = { ownership: source.ownership, author: source.author, user: source.user };
  const after = applyDiff(deepClone(claims), diff);
  if (Object.entries(claims).some(([key, value]) => !deepEquals(value, after[key]))) return false;
  return owns || documentName === "Combat";
}

export function mayModify(
  user: Person,
  action: Action,
  subject: Subject,
  diff: Data,
  findActor: FindActor,
): boolean {
  const { documentName, source, parent } = subject;
  if (user.role >= ASSISTANT) {
    return documentName !== "User" || Math.max(Number(source.role), Number(diff.role ?? 0)) <= user.role;
  }
  const owns = ownershipLevel(user, subject, findActor) === OWNER;
  if (action === "update") return playerMayUpdate(user, subject, owns, diff);
  if (documentName === "Token" || documentName === "Actor") return false;
  if (parent) return owns;
  if (action === "delete")
    return owns && ["ChatMessage", "Macro", "Item", "JournalEntry", "Setting"].includes(documentName);
  if (documentName === "JournalEntry") return user.role >= TRUSTED;
  if (documentName === "Setting") return owns;
  return AUTHORED.includes(documentName) && source.author === user.id;
}
