import { type DocumentName, WORLD_DOCUMENTS, type WorldDocumentName } from "../../../common/document-kinds";
import type { Data } from "../../../common/objects";
import { type Schema, SchemaField } from "../data/nested-fields";
import { DocumentIdField, HTMLField, ObjectField, StringField } from "../data/value-fields";
import { game } from "../game";
import { Hooks } from "../hooks";
import { views } from "../views";
import { ChatMessage } from "./chat-message";
import { ClientDocument } from "./document";
import type { EmbeddedCollection } from "./document-collection";
import {
  author,
  commonFields,
  directoryFields,
  EmbeddedCollectionField,
  flag,
  image,
  name,
  number,
  text,
  typeFields,
} from "./document-fields";
import type { WriteOptions } from "./operation";

export class Folder extends ClientDocument {
  static override documentName: DocumentName = "Folder";

  declare type: WorldDocumentName;
  declare color: string | null;

  static override defineSchema(): Schema {
    const { ownership, ...fields } = directoryFields();
    return {
      ...fields,
      type: new StringField({ required: true, choices: WORLD_DOCUMENTS }),
      color: new StringField({ nullable: true, initial: null }),
      sorting: text("a"),
    };
  }

  get contents(): ClientDocument[] {
    return game.collections.get(this.type)?.filter((document) => document.folder === this) ?? [];
  }
}

export class JournalEntryPage extends ClientDocument {
  static override documentName: DocumentName = "JournalEntryPage";

  declare title: { show: boolean; level: number };
  declare text: { content: string };
  declare src: string | null;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      ...typeFields("JournalEntryPage", "text"),
      name: name(),
      title: new SchemaField({ show: flag(true), level: number(1) }),
      text: new SchemaField({ content: new HTMLField(), format: number(1) }),
      src: image(),
      sort: number(0),
      ownership: new ObjectField({ initial: { default: -1 } }),
    };
  }
}

export class JournalEntry extends ClientDocument {
  static override documentName: DocumentName = "JournalEntry";

  declare readonly pages: EmbeddedCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...directoryFields(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }

  override get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}

type Script = (...values: unknown[]) => Promise<unknown>;
const AsyncFunction = (async () => Promise.resolve()).constructor as new (...source: string[]) => Script;

export class Macro extends ClientDocument {
  static override documentName: DocumentName = "Macro";

  declare command: string;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      type: new StringField({ required: true, initial: "chat", choices: ["script", "chat"] }),
      author: author(),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get canExecute(): boolean {
    return this.visible && (this.type !== "script" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) {
      views.notify("warn", "You do not have permission to execute this macro.");
      return undefined;
    }
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const { character } = game.user;
    const names = { speaker, actor: character, token: null, character, scope, ...scope };
    try {
      return await new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(
        this,
        Object.values(names),
      );
    } catch (error) {
      Hooks.onError("Macro#execute", error, { notify: "error", log: "error" });
      return undefined;
    }
  }
}

/** The stored value, as JSON, of a world or user setting. */
export class Setting extends ClientDocument {
  static override documentName: DocumentName = "Setting";

  declare key: string;
  declare value: string;
  declare user: string | null;

  static override defineSchema(): Schema {
    return { ...commonFields(), key: name(), value: text(), user: new DocumentIdField() };
  }

  override _onCreate(_data: Data, options: WriteOptions, userId: string): void {
    this._onUpdate({}, options, userId);
  }

  override _onUpdate(_changes: Data, options: WriteOptions, userId: string): void {
    if (!this.user || this.user === game.userId) game.settings.announce(this.key, options, userId);
  }
}
