// `game.time.serverTime` is each tab's own estimate, which Foundry renews every five minutes.
// A computer that has slept, or whose clock has been set, is wrong until then.

let isSyncing = false;

export function syncClock(): void {
  if (isSyncing) return;
  isSyncing = true;
  void game.time
    .sync()
    .catch(console.warn)
    .finally(() => (isSyncing = false));
}
