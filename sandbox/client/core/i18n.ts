import { type Data, expandObject, getProperty } from "../../common/objects";
import { profile } from "./profile";
import { utils } from "./utils";

export class Localization {
  lang = "en";
  translations: Data = {};
  /** English, for keys that the chosen language lacks. */
  _fallback: Data = {};

  /** Merges in one language file. Later files win. */
  add(strings: object, lang = "en"): void {
    if (lang === this.lang) utils.mergeObject(this.translations, expandObject(strings));
    else if (lang === "en") utils.mergeObject(this._fallback, expandObject(strings));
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
    return new Intl.ListFormat(this.lang, { style, type });
  }

  #find(key: unknown, fallback: boolean): string | undefined {
    if (typeof key !== "string") return undefined;
    const sources = fallback ? [this.translations, this._fallback] : [this.translations];
    return sources.map((strings) => getProperty(strings, key)).find((text) => typeof text === "string");
  }
}

declare module "./game" {
  interface Game {
    i18n: Localization;
  }
}
