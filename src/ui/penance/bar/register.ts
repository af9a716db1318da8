import { plays } from "../../../data/settings";
import { onSceneryChange } from "../../../platform/regions";
import { SYSTEM_ID } from "../../../platform/system";
import { Scoreboard } from "../scenarios/scoreboard";
import { ActionBar } from "./action-bar";
import { PartyStrip } from "./party-strip";

/** What can change the panels besides an actor: the selection, the targets, the map, and who is online. */
const HOOKS = [
  "canvasReady",
  "controlToken",
  "targetToken",
  "createToken",
  "deleteActor",
  "sightRefresh",
  "createCombat",
  "updateCombatant",
  "updateUser",
  "updateScene",
  "userConnected",
] as const;

export function registerBar(): void {
  let bar: ActionBar | undefined;

  game.keybindings.register(SYSTEM_ID, "focusBar", {
    name: "PENANCE.Bar.key",
    hint: "PENANCE.Bar.keyHint",
    editable: [{ key: "KeyB" }],
    onDown: () => {
      void bar?.focus();
      return bar !== undefined;
    },
  });

  Hooks.once("ready", () => {
    if (!plays("penance")) return;
    const panels = [(bar = new ActionBar()), new PartyStrip(), new Scoreboard()];
    const refresh = (): void => {
      for (const panel of panels) panel.refresh(null);
    };
    for (const panel of panels) panel.start();
    for (const hook of HOOKS) Hooks.on(hook, refresh);
    onSceneryChange(refresh);
    // A write to an unlinked token's actor may be announced as the token's too.
    Hooks.on("updateToken", (_token, changes) => {
      if (!("delta" in changes)) refresh();
    });
  });
}
