import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { Script } from "node:vm";
import { transformSync } from "esbuild";
import Handlebars from "handlebars";

const scripts = new Map<string, Script>();
const templates = new Map<string, Script>();

/** Compiles a plain script once for all tabs, as the body of a function that returns `result`. */
export function compiled(filename: string, result: string): Script {
  return compiledOnce(filename, (text) => `(() => {"use strict";${text}\nreturn ${result}})()`);
}

/**
 * Compiles a module once for all tabs, to a script whose value is a CommonJS wrapper. Node runs true modules in a
 * context only behind a flag, and links them in real time, during which simulated time would run on.
 */
export function compiledModule(filename: string): Script {
  return compiledOnce(filename, (text) => {
    const { code } = transformSync(text, { format: "cjs", supported: { "dynamic-import": false } });
    return `((module, require) => {"use strict";${code}\n})`;
  });
}

function compiledOnce(filename: string, wrap: (text: string) => string): Script {
  const script = scripts.get(filename) ?? new Script(wrap(readFileSync(filename, "utf8")), { filename });
  scripts.set(filename, script);
  return script;
}

/** Compiles a template once for all tabs, to a script whose value is its specification. */
export function compiledTemplate(text: string, options?: CompileOptions): Script {
  const key = JSON.stringify([text, options]);
  const script =
    templates.get(key) ?? new Script(`(${Handlebars.precompile(text, { ...options }) as string})`);
  templates.set(key, script);
  return script;
}

/** The file that the server would send for a path. `folders` maps the start of a path to a folder. */
export function servedFile(folders: Map<string, string>, address: string): string {
  const { pathname } = new URL(address, "http://localhost/game");
  const [prefix = "", folder = ""] = [...folders].find(([start]) => pathname.startsWith(start)) ?? [];
  return path.join(folder, decodeURI(pathname.slice(prefix.length)));
}

/** A page's `fetch`. It reads at once, as simulated time would run on during a true wait. */
export function fetchFile(file: string, parse: (text: string) => unknown): Promise<object> {
  const ok = existsSync(file);
  const text = Promise.resolve(ok ? readFileSync(file, "utf8") : "Not found.");
  return Promise.resolve({ ok, status: ok ? 200 : 404, text: () => text, json: () => text.then(parse) });
}
