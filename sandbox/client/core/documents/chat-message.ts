import { CONST } from "../../../common/constants";
import type { DocumentName } from "../../../common/document-kinds";
import { asList, type Data } from "../../../common/objects";
import { ArrayField, type Schema, SchemaField } from "../data/nested-fields";
import { DocumentIdField, FilePathField, HTMLField, JSONField, StringField } from "../data/value-fields";
import { Roll } from "../dice/roll";
import { game } from "../game";
import { currentMode, modeSetting, visibilityOf } from "../message-modes";
import { otherGeneration, profile } from "../profile";
import { views } from "../views";
import type { Actor } from "./actor";
import { ClientDocument } from "./document";
import { author, commonFields, flag, number, typeFields } from "./document-fields";
import type { Scene } from "./scene";
import type { TokenDocument } from "./token";
import type { User } from "./user";
import type { WriteOptions } from "./operation";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

function applyVisibility(data: Data, mode: string): Data {
  const visibility = visibilityOf(mode);
  const named = asList(data.whisper);
  if (visibility === "public") data.whisper = [];
  else if (visibility === "self") data.whisper = [game.userId];
  else data.whisper = named.length ? named : ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  data.blind = visibility === "blind";
  return data;
}

export class ChatMessage extends ClientDocument {
  static override documentName: DocumentName = "ChatMessage";

  declare readonly author: User | null;
  declare style: number;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare sound: string | null;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      ...typeFields("ChatMessage", "base"),
      style: number(0, { choices: Object.values(CONST.CHAT_MESSAGE_STYLES) }),
      author: author(),
      timestamp: number(0, { initial: Date.now }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: new DocumentIdField(),
        actor: new DocumentIdField(),
        token: new DocumentIdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new DocumentIdField()),
      blind: flag(),
      rolls: new ArrayField(new JSONField()),
      sound: new FilePathField({ categories: ["AUDIO"] }),
    };
  }

  /** v13. */
  static applyRollMode(data: Data, mode: string): Data {
    return applyVisibility(data, mode === "roll" ? currentMode() : mode);
  }

  /** v14. */
  static applyMode(data: Data, mode = currentMode()): Data {
    return applyVisibility(data, mode);
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    return wanted === "players"
      ? game.users.players
      : game.users.filter((user) => user.name.toLowerCase() === wanted);
  }

  static getSpeaker(
    who: {
      scene?: Scene;
      actor?: Actor | null;
      token?: TokenDocument | { document: TokenDocument } | null;
      alias?: string;
    } = {},
  ): Speaker {
    const given = who.token && "document" in who.token ? who.token.document : who.token;
    const token =
      given ?? who.actor?.token ?? (who.actor?.getActiveTokens(false, true)[0] as TokenDocument | undefined);
    const actor = token?.actor ?? who.actor ?? game.user.character;
    return {
      scene: (token?.parent ?? who.scene ?? game.scenes.viewed)?.id ?? null,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      alias: who.alias ?? (given ?? who.actor?.token ?? actor ?? game.user).name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A private message with rolls is still drawn for everyone, as a placeholder. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).map((json) => Roll.fromJSON(json));
  }

  /** v13. */
  applyRollMode(mode: string): void {
    this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, mode));
  }

  /** v14. */
  applyMode(mode?: string): void {
    this.updateSource(ChatMessage.applyMode({ whisper: this.whisper }, mode));
  }

  renderHTML(options: Data = {}): Promise<HTMLElement> {
    return views.renderMessage(this, options);
  }

  /** The mode chosen in the chat log is not applied here: only one that is passed as an option. */
  override async _preCreate(data: Data, options: WriteOptions, user: User): Promise<unknown> {
    const foreign = profile.generation === 13 ? "messageMode" : "rollMode";
    if (foreign in options) throw otherGeneration(`The option ${foreign}`);
    if (this.rolls.some((roll) => !roll._evaluated)) throw new Error("A message's rolls must be evaluated.");
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = options[modeSetting()];
    if (typeof mode === "string") this.updateSource(applyVisibility({ whisper: this.whisper }, mode));
    return undefined;
  }
}
