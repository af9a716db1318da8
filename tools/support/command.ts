import { realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A failure that the user can mend. It is printed without a stack trace. */
export class ToolError extends Error {}

/** Throws one error that lists every problem, so that they can all be mended in one go. */
export function failOn(heading: string, problems: readonly string[]): void {
  if (problems.length > 0) throw new ToolError([heading, ...new Set(problems)].join("\n  - "));
}

/** The `code` of one of Node's errors, such as "ENOENT". */
export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Runs `main` when the module at `url` was started from the command line, and not when it is imported. */
export async function command(url: string, usage: string, main: () => Promise<void> | void): Promise<void> {
  const script = process.argv[1];
  if (!script || realpathSync(script) !== fileURLToPath(url)) return;
  if (process.argv.includes("--help")) {
    console.log(`Usage: ${usage}`);
    return;
  }
  try {
    await main();
  } catch (error) {
    if (error instanceof ToolError) console.error(error.message);
    else if (error instanceof Error && errorCode(error).startsWith("ERR_PARSE_ARGS")) {
      console.error(`${error.message}\nUsage: ${usage}`);
    } else console.error(error);
    process.exit(1);
  }
}

/** Reads what was typed for an option. */
export function wholeNumber(option: string, typed: string, min: number, max: number): number {
  if (/^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
  throw new ToolError(`--${option} must be a whole number from ${min} to ${max}, not "${typed}".`);
}
