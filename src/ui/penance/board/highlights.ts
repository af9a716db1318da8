import { fieldOn } from "../../../data/penance/board/places";
import { fightOf } from "../../../data/penance/combat/fights";
import { penanceState } from "../../../data/penance/pieces";
import { setting } from "../../../data/settings";
import { HexGrid } from "../../../platform/hexes";
import { highlight, type Tint } from "../../../platform/highlights";
import { onSceneryChange } from "../../../platform/regions";
import { hexOf, keyOf, type Hex } from "../../../rules/core/hex";
import { isBare, type Place } from "../../../rules/penance/board/board";
import { fieldOf, type Field } from "../../../rules/penance/board/field";
import { destinations, enemiesReached, hexesReached, type Span } from "../../../rules/penance/board/outlook";
import { attackerReach } from "../../../rules/penance/combat/attack-obstacles";
import { allowanceOf } from "../../../rules/penance/combat/movement";
import { isFighter } from "../../../rules/penance/fighters";
import { watch, type Watcher } from "../../common/freshness";
import { selectedTokens } from "../../common/selection";
import { currentSubject, type Subject } from "../bar/subject";

const LAYER = "penance.reach";
const GATHER_MS = 30;
const HOOKS = ["canvasReady", "controlToken", "createToken", "updateToken", "sightRefresh"] as const;

const TINTS = {
  move: { color: 0x4aa3ff, alpha: 0.2, border: 0x9ccbff },
  risky: { color: 0xffa02e, alpha: 0.35, border: 0xffa02e },
  range: { color: 0xf2d98a, alpha: 0.2, border: 0xf2d98a },
  target: { color: 0xff3b30, alpha: 0.5, border: 0xff8a80 },
} satisfies Record<string, Tint>;

type Shown = [Hex, keyof typeof TINTS];

/**
 * Shows where the bar's unit can move and whom it can strike. While a control of the bar is pointed at, it shows what
 * that would reach: one with `data-reach="<min> <max> [arc]"`, or with the hexes of a `data-course`.
 */
export class Highlights implements Watcher {
  #pointed: HTMLElement | null = null;
  #unit: Actor.Implementation | null = null;
  #isDue = false;
  /** What the layer shows. Foundry refreshes sight on every frame of a move, and seldom does that change it. */
  #drawn = "";

  start(): void {
    const refresh = (): void => {
      this.refresh(null);
    };
    watch(this);
    Hooks.on("canvasReady", () => {
      this.#drawn = "";
    });
    for (const hook of HOOKS) Hooks.on(hook, refresh);
    onSceneryChange(refresh);
    for (const type of ["pointerover", "focusin", "change"])
      document.addEventListener(type, this.#point.bind(this));
    refresh();
  }

  refresh(actor: Actor.Implementation | null): void {
    // Anyone's fall can open a way, but only while something is shown.
    if (this.#isDue || (actor && !this.#unit)) return;
    this.#isDue = true;
    window.setTimeout(() => {
      this.#isDue = false;
      this.#draw();
    }, GATHER_MS);
  }

  #point({ target }: Event): void {
    const pointed =
      target instanceof Element ? target.closest<HTMLElement>("[data-reach], [data-course]") : null;
    if (!pointed && !this.#pointed) return;
    this.#pointed = pointed;
    this.refresh(null);
  }

  #draw(): void {
    const grid = canvas.ready ? HexGrid.of(canvas.scene) : null;
    const subject = grid && setting("highlights") ? currentSubject() : null;
    const isHere = subject?.token?.parent === canvas.scene;
    this.#unit = isHere ? subject.actor : null;
    if (!grid) return;
    const shown = isHere ? hexesToShow(subject, this.#pointed?.isConnected ? this.#pointed.dataset : {}) : [];
    const before = this.#drawn;
    this.#drawn = JSON.stringify(shown);
    if (this.#drawn === before) return;
    // Foundry tints a hex once, so the last word on each is the one to give it.
    const tints = new Map(shown.map((one) => [keyOf(one[0]), one]));
    highlight(
      LAYER,
      [...tints.values()].map(([hex, tint]) => ({ ...grid.corner(hex), ...TINTS[tint] })),
    );
  }
}

function hexesToShow(subject: Subject, { reach, course }: DOMStringMap): Shown[] {
  if (course) return course.split(" ").map((key) => [hexOf(key), "risky"]);
  const field = visibleField();
  const place = field?.places.find(({ id }) => id === subject.token?.uuid);
  if (!field || !place) return [];
  if (!reach) return choicesOf(subject, field, place);

  const [min, max, arc] = reach.split(" ");
  const span = { min: Number(min), max: Number(max), inArc: arc !== undefined };
  return [
    ...hexesReached(field, place, span).map((hex): Shown => [hex, "range"]),
    ...targets(field, place, span),
  ];
}

/** Without those whom this user cannot see, as a gap would give them away. */
export function visibleField(): Field | null {
  const field = fieldOn(canvas.scene);
  const tokens = (canvas.tokens?.placeables ?? []).filter(({ isVisible }) => isVisible);
  const seen = new Set<string>(tokens.map(({ document }) => document.uuid));
  return (
    field &&
    fieldOf(
      field.board,
      field.places.filter(({ id }) => seen.has(id)),
    )
  );
}

function choicesOf({ actor, token }: Subject, field: Field, place: Place): Shown[] {
  const state = { ...penanceState([actor.uuid]), [place.id]: place };
  const unit = state[actor.uuid];
  // Out of a fight, only for a token that is selected on a map with something to say.
  const isAsked =
    fightOf(actor) ?? (!isBare(field.board) && selectedTokens().some(({ document }) => document === token));
  if (!isFighter(unit) || !isAsked) return [];
  const moves = destinations(field, place, allowanceOf(state, unit));
  const max = unit.offTurn ? 0 : attackerReach(state, unit);
  return [
    ...moves.map(({ hex, risky }): Shown => [hex, risky ? "risky" : "move"]),
    ...targets(field, place, { min: 1, max, inArc: true }),
  ];
}

function targets(field: Field, place: Place, span: Span): Shown[] {
  return enemiesReached(field, place, span).map(({ at }) => [hexOf(at), "target"]);
}
