import { game, type Combat, type Combatant } from "../../core";
import { button, h, iconButton, type Child } from "../dom";
import { tokens } from "../map/token-layer";
import { entryList, entryRow } from "./entry";
import { SidebarTab } from "./sidebar-tab";

export class CombatTracker extends SidebarTab {
  static override DEFAULT_OPTIONS = { id: "combat", window: { title: "Combat", icon: "shield-halved" } };

  draw(): Child[] {
    const { combat } = game;
    const rows = combat?.turns
      .filter(({ hidden }) => game.user.isGM || !hidden)
      .map((turn) => this.#row(combat, turn));
    return [
      h("h2", {}, combat?.started ? `Round ${combat.round}` : this.title),
      entryList(rows ?? [], "Nobody is fighting. Right-click a token to add it."),
      ...(combat ? this.#controls(combat).map((row) => h("div", { class: "combat-controls" }, ...row)) : []),
    ];
  }

  /** The tracker is `aria-busy` until what a button started has been written and drawn. */
  #busyWith(task: () => Promise<unknown>): () => Promise<void> {
    return async () => {
      this.element?.setAttribute("aria-busy", "true");
      try {
        await task();
        await this.render();
      } finally {
        this.element?.removeAttribute("aria-busy");
      }
    };
  }

  #controls(combat: Combat): Child[][] {
    const control = (label: string, task: () => Promise<unknown>, name?: string): HTMLElement =>
      name ? iconButton(label, name, this.#busyWith(task)) : button(this.#busyWith(task), {}, label);
    const next = control("Next Turn", () => combat.nextTurn());
    if (!game.user.isGM) return [[combat.started && combat.combatant?.isOwner && next]];
    const turns = [
      control("Previous Round", () => combat.previousRound(), "backward-step"),
      control("Previous Turn", () => combat.previousTurn(), "arrow-left"),
      next,
      control("Next Round", () => combat.nextRound(), "forward-step"),
    ];
    return [
      combat.started ? turns : [control("Begin Combat", () => combat.startCombat())],
      [control("Roll All", () => combat.rollAll()), control("End Combat", () => combat.endCombat())],
    ];
  }

  #row(combat: Combat, combatant: Combatant): HTMLElement {
    const { id, name, img, isDefeated, initiative, isOwner } = combatant;
    const active = combat.started && combat.combatant === combatant;
    const roll = this.#busyWith(() => combat.rollInitiative([id]));
    const score = h("input", {
      type: "number",
      value: initiative,
      "aria-label": `Initiative of ${name}`,
      readonly: !isOwner,
    });
    score.addEventListener(
      "change",
      () => void combatant.update({ initiative: score.value === "" ? null : score.valueAsNumber }),
    );
    const forGMs = [
      { label: "Toggle Defeated", icon: "skull", run: () => combatant.update({ defeated: !isDefeated }) },
      { label: "Remove Participant", icon: "trash", run: () => combatant.delete() },
    ];
    const entry = {
      id,
      name,
      img: img ?? "",
      classes: `combatant ${active ? "active" : ""} ${isDefeated ? "defeated" : ""}`,
      open: () => tokens.get(combatant.tokenId)?.control(),
      menu: () => (game.user.isGM ? forGMs : []),
    };
    const row = entryRow(
      entry,
      initiative === null && isOwner && iconButton(`Roll initiative for ${name}`, "dice-d20", roll),
      score,
    );
    if (active) row.ariaCurrent = "true";
    return row;
  }
}
