import { changeSetting, setting } from "../../../data/settings";
import { openSheet } from "../../../platform/applications";
import { actorAround, around, type Click } from "../../common/clicks";

/** What both panels do. `collapsed` is the setting that remembers, on this device, that one is folded away. */
export function panelClicks(collapsed: "barCollapsed" | "partyCollapsed"): Record<string, Click> {
  return {
    async collapse() {
      await changeSetting(collapsed, !setting(collapsed));
      return null;
    },
    openActor: (target) => openSheet(actorAround(target, "uuid")),
    selectToken(target) {
      canvas.tokens?.get(around(target, "token-id"))?.control({ releaseOthers: true });
      return null;
    },
  };
}
