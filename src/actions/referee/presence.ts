import { hear, isInGroup, ownGroup, post } from "../socket";
import { holdsClaim, standingClaim } from "./claim";

/** How long the referee may take to say that it is there. Longer than news takes to go stale. */
export const PATIENCE_MS = 2000;

/** Settles this tab's open question of whether the referee is there. */
let settle: ((isThere: boolean) => void) | undefined;

/** `onDoubt` is called when another tab asks after this referee, or when the referee's user leaves. */
export function watchPresence(onDoubt: () => void): void {
  hear("ping", ({ group }) => {
    if (group !== ownGroup() || !holdsClaim()) return;
    post("here", { group });
    onDoubt();
  });
  hear("here", ({ group }, sender) => {
    if (group === ownGroup() && isInGroup(sender, group)) settle?.(true);
  });
  Hooks.on("userConnected", (user, connected) => {
    if (!game.user.isGM || connected || user !== standingClaim()?.user) return;
    settle?.(false);
    onDoubt();
  });
}

export async function refereeIsThere(): Promise<boolean> {
  const claim = standingClaim();
  if (!claim || !(claim.user.active || claim.user.isSelf)) return false;
  const answered = await new Promise<boolean>((resolve) => {
    settle = resolve;
    post("ping", { group: ownGroup() });
    // Staggered, so that of several watching tabs one usually claims first.
    window.setTimeout(resolve, PATIENCE_MS * (game.user.isActiveGM ? 1 : 1.3) + Math.random() * 300, false);
  });
  return answered || standingClaim()?.term !== claim.term;
}
