import { asData, isData } from "../../../common/objects";
import type { FormDataExtended } from "./form-data";

export type Context = Record<string, unknown>;

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  ownership?: string | number;
}

type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Context) => unknown;
  submitOnChange: boolean;
  closeOnSubmit: boolean;
}

export interface Options {
  [option: string]: unknown;
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string | false;
    controls: HeaderControl[];
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions {
  [option: string]: unknown;
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  tab?: string | Record<string, string>;
  window?: { title?: string; icon?: string | false };
}

export const BASE_OPTIONS: Context = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

/** Arrays are joined, inner objects merged, and anything else replaced. */
export function mergeOptions(base: Context, added: Context): Context {
  const merged = { ...base };
  for (const [key, value] of Object.entries(added)) {
    const prior = merged[key];
    if (Array.isArray(value)) merged[key] = [Array.isArray(prior) ? prior : [], value].flat();
    else if (isData(value)) merged[key] = mergeOptions(asData(prior), value);
    else merged[key] = value;
  }
  return merged;
}
