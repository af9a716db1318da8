/**
 * Foundry's classes name each other: a document has a user, who is a document. So that imports still point one way,
 * a lower module names a higher class through this list, which `implemented.ts` fills in from the top.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled in by declaration merging
export interface Implementations {}

export type Actor = Implementations["Actor"];
export type ActorClass = Implementations["ActorClass"];
export type ChatMessage = Implementations["ChatMessage"];
export type ChatMessageClass = Implementations["ChatMessageClass"];
export type ClientDocument = Implementations["ClientDocument"];
export type Combat = Implementations["Combat"];
export type Combatant = Implementations["Combatant"];
export type CompendiumCollection = Implementations["CompendiumCollection"];
export type DataModel = Implementations["DataModel"];
export type DiceTermClass = Implementations["DiceTermClass"];
export type DocumentClass = Implementations["DocumentClass"];
export type Folder = Implementations["Folder"];
export type Roll = Implementations["Roll"];
export type RollClass = Implementations["RollClass"];
export type Scene = Implementations["Scene"];
export type TokenDocument = Implementations["TokenDocument"];
export type TypeDataModelClass = Implementations["TypeDataModelClass"];
export type User = Implementations["User"];
export type WorldCollection = Implementations["WorldCollection"];
