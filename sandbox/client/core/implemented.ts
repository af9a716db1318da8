import type { CompendiumCollection } from "./compendium";
import type { DataModel, TypeDataModel } from "./data/model";
import type { DiceTerm } from "./dice/dice-term";
import type { Roll } from "./dice/roll";
import type { Actor } from "./documents/actor";
import type { ChatMessage } from "./documents/chat-message";
import type { Combat } from "./documents/combat";
import type { Combatant } from "./documents/combatant";
import type { ClientDocument, DocumentClass } from "./documents/document";
import type { Scene } from "./documents/scene";
import type { Folder } from "./documents/simple-documents";
import type { TokenDocument } from "./documents/token";
import type { User } from "./documents/user";
import type { WorldCollection } from "./world-collections";

interface Classes {
  Actor: Actor;
  ActorClass: typeof Actor;
  ChatMessage: ChatMessage;
  ChatMessageClass: typeof ChatMessage;
  ClientDocument: ClientDocument;
  Combat: Combat;
  Combatant: Combatant;
  CompendiumCollection: CompendiumCollection;
  DataModel: DataModel;
  DiceTermClass: typeof DiceTerm;
  DocumentClass: DocumentClass;
  Folder: Folder;
  Roll: Roll;
  RollClass: typeof Roll;
  Scene: Scene;
  TokenDocument: TokenDocument;
  TypeDataModelClass: typeof TypeDataModel;
  User: User;
  WorldCollection: WorldCollection;
}

declare module "./implementations" {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- the names inside the module are its own aliases
  interface Implementations extends Classes {}
}
