import { readFileSync } from "node:fs";
import { load, YAMLException } from "js-yaml";
import * as v from "valibot";

/** What is wrong with a YAML file: its syntax, what a schema in `read` refuses, or the problems that `read` returns. */
export function problemsIn(file: string, read: (written: unknown) => string[]): string[] {
  try {
    return read(load(readFileSync(file, "utf8")));
  } catch (error) {
    if (error instanceof YAMLException) return [error.message];
    if (error instanceof v.ValiError) return (error.issues as v.BaseIssue<unknown>[]).map(describeIssue);
    throw error;
  }
}

export function describeIssue(issue: v.BaseIssue<unknown>): string {
  // Of the shapes that a value might have had, the one that it got furthest into is the one that was meant.
  const closest = issue.issues?.toSorted((a, b) => (b.path?.length ?? 0) - (a.path?.length ?? 0))[0];
  return `${v.getDotPath(issue) ?? "the file"}: ${closest?.path ? describeIssue(closest) : issue.message}`;
}
