import { type Data, dataOf, listOf } from "./data";

const SCREEN_HEIGHT = 768;
/** On a screen of that height, the pixels from the top at which the panels above end, and the action bar starts. */
const PANELS_END = { party: 105, scoreboard: 165 };
const BAR_STARTS = { weapons: 550, cards: 480 };

/** A scene's first view: the whole map between the panels, on a small screen. `actors` are its Adventure's. */
export function firstView({ width, height, flags }: Data, actors: Data[]): Data {
  const hasScoreboard = "briefing" in dataOf(dataOf(flags).penance);
  const hasCards = actors.some(({ system }) => listOf(dataOf(dataOf(system).deck).cards).length > 0);
  const from = hasScoreboard ? PANELS_END.scoreboard : PANELS_END.party;
  const to = hasCards ? BAR_STARTS.cards : BAR_STARTS.weapons;
  const scale = Math.floor(((to - from) / Number(height)) * 100) / 100;
  const raised = (SCREEN_HEIGHT - from - to) / 2;
  return { x: Math.round(Number(width) / 2), y: Math.round(Number(height) / 2 + raised / scale), scale };
}
