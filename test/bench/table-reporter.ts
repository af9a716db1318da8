import { cpus, loadavg } from "node:os";
import type { Reporter, TestCase } from "@playwright/test/reporter";

/** Gathers the figures that the measures attach, and prints them as one Markdown table. */
export default class TableReporter implements Reporter {
  #rows: string[] = [];

  onTestEnd({ annotations }: TestCase) {
    this.#rows.push(
      ...annotations.filter(({ type }) => type === "figure").map(({ description }) => description),
    );
  }

  onEnd() {
    const header = ["| Measure | Penance | Baseline | Ratio | Goal | Met |", `|${" --- |".repeat(6)}`];
    const machine = `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, load ${loadavg()[1].toFixed(1)}`;
    console.log(["", "", ...header, ...this.#rows, "", `On the sandbox. ${machine}.`].join("\n"));
  }
}
