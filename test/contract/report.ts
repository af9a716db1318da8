export interface Result {
  title: string;
  source: string;
  passed: boolean;
  problem: string;
}

/** Markdown for a bug report: what ran, and each assumption that failed. */
export function reportOf(results: Result[], versions: string[]): string {
  const failed = results.filter(({ passed }) => !passed);
  return [
    `**${results.length - failed.length} of ${results.length} assumptions hold.** ${versions.join(", ")}.`,
    ...failed.map(({ title, source, problem }) => `- ${title} (${source}): ${problem.replace(/\s+/g, " ")}`),
  ].join("\n");
}
