import { type Data, getProperty } from "../../common/objects";
import { profile } from "./profile";
import { utils } from "./utils";

function textAt(strings: Data, key: string): string | undefined {
  const text = getProperty(strings, key);
  return typeof text === "string" ? text : undefined;
}

export class Localization {
  lang = "en";
  translations: Data = {};
  /** English, for keys that the chosen language lacks. */
  _fallback: Data = {};
  readonly #listFormatters = new Map<string, Intl.ListFormat>();

  /** Merges in one language file. Later files win. */
  add(strings: object, lang = "en"): void {
    if (lang === this.lang) utils.mergeObject(this.translations, strings);
    else if (lang === "en") utils.mergeObject(this._fallback, strings);
  }

  has(key: string, fallback = true): boolean {
    return this.#find(key, fallback) !== undefined;
  }

  /** Only v14 fills in `data`; v13 ignores it. */
  localize(key: string, data?: object): string {
    return data && profile.generation === 14 ? this.format(key, data) : (this.#find(key, true) ?? key);
  }

  /** Does not escape. A value that is not given reads "undefined". */
  format(key: string, data: object = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_match, name: string) => String((data as Data)[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    const key = `${this.lang} ${style} ${type}`;
    const formatter = this.#listFormatters.get(key) ?? new Intl.ListFormat(this.lang, { style, type });
    this.#listFormatters.set(key, formatter);
    return formatter;
  }

  #find(key: unknown, fallback: boolean): string | undefined {
    if (typeof key !== "string") return undefined;
    return textAt(this.translations, key) ?? (fallback ? textAt(this._fallback, key) : undefined);
  }
}

declare module "./game" {
  interface Game {
    i18n: Localization;
  }
}
