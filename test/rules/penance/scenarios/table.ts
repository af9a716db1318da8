import assert from "node:assert/strict";
import * as v from "valibot";
import { hexAtOffset, keyOf, turned } from "../../../../src/rules/core/hex";
import { fieldIn, placeIn, placesIn } from "../../../../src/rules/penance/board/on-board";
import { noDeck } from "../../../../src/rules/penance/cards/card-state";
import { CLASSES } from "../../../../src/rules/penance/combat/casket-tables";
import { DEFAULT_OPTIONS } from "../../../../src/rules/penance/options";
import { newsIn } from "../../../../src/rules/penance/scenarios/news";
import { newScenario } from "../../../../src/rules/penance/scenarios/scenario";
import { owesLastAct } from "../../../../src/rules/penance/units/activation";
import { BEHAVIOUR } from "../../../../src/rules/penance/units/behaviour";
import { fixedInitiative } from "../../../../src/rules/penance/units/turn-order";
import { readLibrary } from "../../../../tools/builder/cards";
import { dropOf, readChart } from "../../../../tools/maps/chart";
import { preparePacks } from "../../../../tools/packs";
import { idOf } from "../../../../tools/packs/ids";
import { readDraft } from "../../../../tools/packs/sources";
import { patchesOf, SHIPPED_LAYOUT, signsOf } from "../../../../tools/packs/terrain";
import { Luck } from "../../../../tools/simulate/luck";
import { ROOT } from "../../../../tools/support/files";
import { newBoard, rectangle } from "../../../support/boards";
import { penanceRules, Session } from "../../session";
import { newCasket, newPilot, newSupport, newWeapon } from "../game";
import { stand } from "../units/battle";

const packs = await preparePacks(ROOT, ROOT);
const { cards } = readLibrary();
const inPack = (name: string, id: string) =>
  packs.find((pack) => pack.name === name).documents.find(({ _id }) => _id === id);

function pieceFor(id: string, { type, system, items }, more = {}) {
  const weapons = items
    .filter((item) => item.type === "weapon")
    .map(({ _id, system: { kind, hand, cost, damage, range, defense } }) =>
      newWeapon(_id, { kind, grip: hand, cost, damage, range, defense }),
    );
  const unit = { weapons, defense: system.defense, unattended: true, inCombat: true, ...more };
  if (type === "support")
    return newSupport(id, system.hp.max, {
      ...unit,
      move: system.move,
      behaviour: v.parse(BEHAVIOUR, system.behaviour),
    });
  const definitions = Object.fromEntries(system.deck.cards.map(({ key }) => [key, cards[key]]));
  const deck = { ...noDeck(), ...system.deck };
  return newCasket(id, {
    ...unit,
    class: system.class,
    frame: CLASSES[system.class],
    hp: system.hp.value,
    deck,
    definitions,
  });
}

/** A shipped scenario's pieces, from its built Adventure. Each unit's id is its token's slug. */
function setUp(key: string) {
  const [{ chart, tokens }] = readDraft(`${ROOT}/packs/scenarios/${key}.yaml`).scenes;
  const {
    actors,
    scenes: [scene],
  } = inPack("scenarios", idOf(key));
  const rows = signsOf(chart.rows);
  const patches = patchesOf(readChart(chart).terrain).map(({ patch }) => patch);
  const keyAt = ([column, row]) => keyOf(hexAtOffset(SHIPPED_LAYOUT, row + dropOf(column), column));
  const shifted = rectangle({ columns: true, even: true }, rows[0].length, rows.length);
  const bounds = Object.fromEntries(Object.entries(shifted).map(([r, row]) => [Number(r) + 1, row]));

  const units = tokens.flatMap(({ slug, actor, hex, rotation }, index) => {
    const id = slug ?? actor;
    const pilot = actors.find(({ system }) => system.casket === `Actor.${idOf(actor)}`);
    const team = scene.tokens[index].disposition === 1 ? "players" : "foes";
    const piece = pieceFor(
      id,
      actors.find(({ _id }) => _id === idOf(actor)),
    );
    const { faction, missions } = pilot?.system ?? {};
    const crew = pilot ? [newPilot(`${id} pilot`, { casket: id, faction, missions, rollsAtOnce: true })] : [];
    return [...stand(piece, keyAt(hex), { team, facing: turned(1, rotation / 60) }), ...crew];
  });
  return [
    newBoard("board", bounds, patches),
    newScenario("scenario", scene.flags.penance.briefing),
    ...units,
  ];
}

/** A scenario, with what the tracker and the referee do round each action. */
export class Table extends Session {
  round = 0;

  constructor(
    key: string,
    seed = 1,
    readonly luck = new Luck(seed),
  ) {
    super(Object.fromEntries(setUp(key).map((piece) => [piece.id, piece])), penanceRules(DEFAULT_OPTIONS));
  }

  get scenario() {
    return this.state.scenario;
  }

  get events() {
    return this.history.flatMap(({ events }) => events);
  }

  get #names() {
    return { scenario: "scenario", unit: fieldIn(this.state).places[0].unit };
  }

  /** Puts a unit on a site's hex, or on any. */
  put(unit: string, where: string, index = 0) {
    placeIn(this.state, unit).at =
      this.state.board.patches.find(({ site }) => site === where)?.hexes[index] ?? where;
  }

  play(command, dice = this.luck.roll) {
    const outcome = this.send(command, dice);
    if (!outcome.ok) throw new Error(`${command.type} was refused: ${outcome.refusal.reason}`);
    for (const event of outcome.events) {
      const unit = this.state[event.actor];
      if (event.type === "summoned") this.#summon(event);
      if (event.type === "destroyed" && unit.kind === "support" && owesLastAct(unit))
        this.play({ type: "lastAct", unit: unit.id });
    }
    if (command.type !== "judge" && outcome.events.length > 0)
      this.play({ type: "judge", ...this.#names, ...newsIn(outcome.events) });
    return outcome.events;
  }

  #summon({ actor, unit, hexes }) {
    for (const at of hexes) {
      const id = `minion ${Object.keys(this.state).length}`;
      const minion = pieceFor(id, inPack("bestiary", unit.split(".").at(-1)), { summoner: actor });
      const pieces = stand(minion, at, { team: placeIn(this.state, actor).team });
      this.state = { ...this.state, ...Object.fromEntries(pieces.map((piece) => [piece.id, piece])) };
    }
  }

  /** A unit's turn, in which it plays itself unless told what to do. */
  turn(
    actor: string,
    act = () => this.play({ type: "activate", ...this.#names, unit: actor, tracked: true }),
  ) {
    const mark = { combat: "fight", round: this.round + 1 };
    const step = (phase) =>
      this.state[actor].kind === "casket" &&
      this.play({ type: "scenarioTurn", ...this.#names, unit: actor, phase, round: mark.round });
    const started = this.play({ type: "startTurn", actor, mark });
    step("start");
    if (this.state[actor].hp > 0 && !this.scenario.ending && !started.some(({ type }) => type === "turnLost"))
      act();
    this.play({ type: "endTurn", actor, mark });
    step("end");
    const hexes = placesIn(this.state).map(({ at }) => at);
    assert.equal(new Set(hexes).size, hexes.length, `two units share a hex after ${actor}'s turn`);
  }

  endRound() {
    return this.play({ type: "endRound", ...this.#names, round: ++this.round });
  }

  /** Everyone plays themselves, until it is decided or so many rounds have gone. */
  playOut(most: number) {
    while (!this.scenario.ending && this.round < most) {
      const units = fieldIn(this.state)
        .places.filter(({ isWreck }) => !isWreck)
        .map(({ unit }) => this.state[unit]);
      const order = units
        .filter((unit) => !unit.behaviour?.inert)
        .map(({ id, behaviour, frame }) => ({
          id,
          initiative:
            (behaviour && fixedInitiative(behaviour)) ?? this.luck.between(1, 6) + (frame?.initiative ?? 0),
        }))
        .sort((a, b) => b.initiative - a.initiative);
      for (const { id } of order) if (!this.scenario.ending) this.turn(id);
      this.endRound();
    }
  }
}
