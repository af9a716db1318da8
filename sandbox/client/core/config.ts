import type { DocumentName } from "../../common/document-kinds";
import type { Data } from "../../common/objects";
import type { DiceTermClass, DocumentClass, RollClass, TypeDataModelClass } from "./implementations";

export interface DocumentConfig {
  documentClass: DocumentClass;
  dataModels: Record<string, TypeDataModelClass | undefined>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
  _id?: string;
  hud?: boolean | { actorTypes?: string[] };
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
  replaceParent?: boolean;
}

type Space = Record<"i" | "j" | "k", number>;

export interface MovementAction {
  /** Gives what a step costs, from its length in the scene's units. */
  getCostFunction(
    token: object,
    options: object,
  ): (cost: number, from: Space, to: Space, distance: number) => number;
}

export type Modes = Record<string, { label: string; icon: string }>;

export interface Config extends Record<DocumentName, DocumentConfig> {
  Actor: DocumentConfig & { trackableAttributes: Record<string, { bar: string[]; value: string[] }> };
  /** `modes` throws on v13. */
  ChatMessage: DocumentConfig & { modes: Modes };
  Combat: DocumentConfig & { initiative: { formula: string | null; decimals: number } };
  Dice: {
    rolls: RollClass[];
    terms: Record<string, DiceTermClass | undefined>;
    /** Throws on v14. */
    rollModes: Modes;
    fulfillment: { dice: Record<string, { label: string; icon: string }> };
    randomUniform: () => number;
  };
  Token: DocumentConfig & { movement: { actions: Record<string, MovementAction | undefined> } };
  TextEditor: { enrichers: Enricher[] };
  /** On v14 this can also be read and written by id. */
  statusEffects: StatusEffect[];
  specialStatusEffects: Record<string, string>;
  sounds: { dice: string };
}

/** Filled by `configure`, which knows the profile and the classes. */
export const CONFIG = {} as Config;
