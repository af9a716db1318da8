import { CONST, type Role } from "../../../common/constants";
import type { DocumentName } from "../../../common/document-kinds";
import { PERMISSIONS } from "../../../common/permissions";
import type { Schema } from "../data/nested-fields";
import { ObjectField } from "../data/value-fields";
import { game } from "../game";
import type { TokenObject } from "../views";
import { ClientDocument } from "./document";
import { commonFields, ForeignDocumentField, image, name, number, text } from "./document-fields";
import type { Actor } from "../implementations";

const HOTBAR_SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

class UserTargets extends Set<TokenObject> {
  get ids(): string[] {
    return [...this].map((token) => token.document.id);
  }
}

export class User extends ClientDocument {
  static override documentName: DocumentName = "User";

  declare readonly character: Actor | null;
  declare role: number;
  declare color: string;
  declare hotbar: Record<number, string | undefined>;
  /** Whether the user has a tab open. */
  active = false;
  /** Kept for this tab's own user only. */
  readonly targets = new UserTargets();

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: name(),
      role: number(CONST.USER_ROLES.PLAYER, { choices: Object.values(CONST.USER_ROLES) }),
      character: new ForeignDocumentField("Actor"),
      avatar: image(),
      color: text("#888888"),
      hotbar: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isTrusted(): boolean {
    return this.hasRole("TRUSTED");
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  /** True in each of that user's tabs. */
  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  hasRole(role: Role | number, { exact = false } = {}): boolean {
    const level = typeof role === "number" ? role : CONST.USER_ROLES[role];
    return exact ? this.role === level : this.role >= level;
  }

  hasPermission(permission: string): boolean {
    const role = PERMISSIONS[permission];
    if (role === undefined) throw new Error(`The sandbox does not know the permission ${permission}.`);
    return this.role >= role;
  }

  can(action: string): boolean {
    return action in CONST.USER_ROLES ? this.hasRole(action as Role) : this.hasPermission(action);
  }

  assignHotbarMacro(
    macro: { id: string } | null,
    slot?: number | string,
    { fromSlot }: { fromSlot?: number } = {},
  ): Promise<this | undefined> {
    const target = slot ? Number(slot) : HOTBAR_SLOTS.find((free) => !this.hotbar[free]);
    if (!target || !HOTBAR_SLOTS.includes(target)) throw new Error("That hotbar slot does not exist.");
    const hotbar = {
      ...this.hotbar,
      ...(fromSlot ? { [fromSlot]: this.hotbar[target] } : {}),
      [target]: macro?.id,
    };
    return this.update({ hotbar }, { diff: false, recursive: false, noHook: true });
  }
}
