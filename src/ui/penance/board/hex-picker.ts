import { attempt } from "../../../actions/attempt";
import { explain } from "../../../actions/errors";
import { api } from "../../../api";
import type { PlayOptions } from "../../../api/penance/card-play";
import type { Pointed } from "../../../api/targets";
import { nameOf } from "../../../data/appearance";
import { fieldOn, placeOf } from "../../../data/penance/board/places";
import { COLOURS } from "../../../data/penance/board/terrain-region";
import { patchName } from "../../../data/stores/scene-store";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { HexGrid } from "../../../platform/hexes";
import { templatePath } from "../../../platform/system";
import { plural, t } from "../../../platform/text";
import { distance, hexesWithin, hexOf, keyOf, type Hex } from "../../../rules/core/hex";
import { groundAt, isOnBoard, type Place } from "../../../rules/penance/board/board";
import { areEnemies, sideFacing, standerAt, type Field } from "../../../rules/penance/board/field";
import {
  choiceObstacle,
  hexChoiceOf,
  hexesAllowed,
  type HexChoice,
} from "../../../rules/penance/board/hex-choice";
import type { Playable } from "../../../rules/penance/cards/card";
import { blockedBy, type Verdict } from "../../common/verdict";
import { PenanceWindow, type WindowSubject } from "../../common/window";
import { visibleField } from "./highlights";

/** Plays a card, once its player has chosen any hexes that it leaves to them. With no `card`, nothing is asked. */
export function playOnMap(
  player: Pointed,
  id: string,
  card: Playable | null,
  options: PlayOptions,
): Promise<unknown> {
  const { actor, token } = player;
  const play = (hexes?: Hex[]): Promise<unknown> =>
    attempt(({ force }) => api.cards.play(token ?? actor, id, { ...options, hexes, force }));
  const choice = card && hexChoiceOf(card);
  // With no GM, nothing can be put on the map.
  if (!choice || !token || !placeOf(token) || !game.users.activeGM) return play();
  return new HexPicker(token, card.name, choice, play).open();
}

/** Asks for hexes round a token, for something other than a card. */
export function pickHexes(...terms: ConstructorParameters<typeof HexPicker>): Promise<unknown> {
  return new HexPicker(...terms).open();
}

interface Tile {
  key: string;
  /** In hundredths of the chart, which is square. */
  left: number;
  top: number;
  colour: string;
  label: string;
  mark: "own" | "ally" | "enemy" | "";
  isAllowed: boolean;
  isChosen: boolean;
}

interface PickerView {
  hint: string;
  tiles: Tile[];
  size: number;
  isPointed: boolean;
  isSingle: boolean;
  course: string;
  verdict: Verdict | null;
}

/** A chart of the hexes round a unit, in which to choose some. */
class HexPicker extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-hex-picker"],
    window: { icon: "fa-solid fa-draw-polygon" },
    position: { width: 340, left: 110, top: 60 },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/board/hex-picker") } };

  protected override readonly follows = "updateToken";

  constructor(
    private readonly token: TokenDocument.Implementation,
    private readonly cardName: string,
    private readonly choice: HexChoice,
    private readonly play: (hexes: Hex[]) => Promise<unknown>,
  ) {
    super();
  }

  protected subject(): WindowSubject {
    return [this.token, this.cardName];
  }

  protected override stands(): boolean {
    return this.token.actor !== null;
  }

  override get title(): string {
    return this.cardName;
  }

  protected view(): PickerView | { gone: string } {
    const grid = HexGrid.of(this.token.parent);
    const field = this.#field;
    const place = placeOf(this.token);
    if (!grid || !field || !place) return { gone: t("Sheet.gone") };
    const { count, max } = this.choice;
    const own = hexOf(place.at);
    const chosen = this.#chosen;
    const allowed = hexesAllowed(field, place, this.choice).map(keyOf);
    const keys = chosen.map(keyOf);
    const size = 100 / (2 * max + 1);
    const share = (hex: Hex, axis: "x" | "y"): number =>
      50 + ((grid.centre(hex)[axis] - grid.centre(own)[axis]) / grid.size) * size;
    const unchosen = chosen.length === 0 ? blockedBy(t("HexPicker.none")) : null;
    const obstacle = choiceObstacle(field, place, this.choice, chosen);
    return {
      hint: plural("HexPicker.hint", count, { chosen: chosen.length }),
      tiles: hexesWithin(own, max)
        .filter((hex) => isOnBoard(field.board, hex))
        .map((hex) => ({
          key: keyOf(hex),
          left: share(hex, "x"),
          top: share(hex, "y"),
          ...described(field, place, hex),
          isAllowed: allowed.includes(keyOf(hex)),
          isChosen: keys.includes(keyOf(hex)),
        })),
      size,
      isPointed: grid.rotationOf(0) % 60 !== 0,
      isSingle: count === 1,
      course: keys.join(" "),
      verdict: obstacle ? blockedBy(explain(obstacle)) : unchosen,
    };
  }

  protected async act(): Promise<boolean> {
    return this.#chosen.length > 0 && (await this.play(this.#chosen)) !== null;
  }

  get #field(): Field | null {
    return this.token.parent === canvas.scene ? visibleField() : fieldOn(this.token.parent);
  }

  /** One hex is a radio button's value, and several are checkboxes named for them. */
  get #chosen(): Hex[] {
    const field = this.#field;
    const place = placeOf(this.token);
    const allowed = field && place ? hexesAllowed(field, place, this.choice) : [];
    return allowed.filter((hex) => this.text("hex") === keyOf(hex) || this.ticked(`hex ${keyOf(hex)}`));
  }
}

function described(field: Field, own: Place, hex: Hex): Pick<Tile, "colour" | "label" | "mark"> {
  const ground = groundAt(field.board, hex);
  const stander = standerAt(field, hex);
  const hexes = distance(hexOf(own.at), hex);
  const where = hexes > 0 && plural("HexPicker.where", hexes, { side: t(`Bearing.${sideFacing(own, hex)}`) });
  return {
    colour: ground.terrain === "clear" && ground.level === 0 ? "" : COLOURS[ground.terrain],
    label: [stander && nameOf(stander.unit), patchName(ground), where].filter(Boolean).join(" · "),
    mark: stander ? markOf(stander, own) : "",
  };
}

function markOf(other: Place, own: Place): Tile["mark"] {
  if (other.id === own.id) return "own";
  return areEnemies(own, other) ? "enemy" : "ally";
}
