import { setOwnFlag, userFlag } from "../platform/documents";

// An asker who stops waiting says so in a flag on their own user. The server puts that write and the action's
// record in one order for every tab, so all agree which came first, and a tab that opens later can read it too.

/** How long an asker waits to hear that the server has its withdrawal. */
const WITHDRAWAL_TIMEOUT_MS = 5000;

export function isWithdrawn(askerId: string, ticket: string): boolean {
  const asker = game.users.get(askerId);
  return asker !== undefined && ticket !== "" && userFlag(asker, `withdrawn.${ticket}`) === true;
}

/** Says whether the server has it. */
export function setWithdrawn(ticket: string, withdrawn: boolean): Promise<boolean> {
  return new Promise((resolve) => {
    window.setTimeout(resolve, WITHDRAWAL_TIMEOUT_MS, false);
    void setOwnFlag("withdrawn", { [ticket]: withdrawn })
      .catch(console.warn)
      .then(() => {
        resolve(isWithdrawn(game.user.id, ticket) === withdrawn);
      });
  });
}
