import { recordOn, type ActionRecord } from "../../data/action-record";
import { tokenOf, viewedSceneId } from "../../data/map";
import { setting } from "../../data/settings";
import { leftWaitingBy } from "../../data/waiting";
import { diceAtRest } from "../../platform/dice-so-nice";
import { worldActor } from "../../platform/documents";
import { notify, t } from "../../platform/text";
import { withParts } from "../parts";
import type { Line, Tone } from "./parts";
import { passagesOf } from "./story";

const ALARM = "systems/penance/assets/sounds/snap.wav";
const FILLS: Record<Tone, string> = {
  plain: "#ffffff",
  good: "#9fe09a",
  warn: "#ffc860",
  bad: "#ff7a6b",
  void: "#d3b0ff",
};
/** Between two floating texts of one token, so that they do not cover each other. */
const FLOAT_GAP_MS = 700;

/** Sound and floating text are local, so each client makes its own for the messages that it may read. */
export function registerFanfare(): void {
  Hooks.on("createChatMessage", (message) => {
    const record = recordOn(message);
    if (!record) return;
    if (message.isContentVisible) void celebrate(record);
    else tellOfWaiting(record);
  });
}

async function celebrate(record: ActionRecord): Promise<void> {
  await diceAtRest(record.parent);
  const passages = await withParts(() => passagesOf(record));
  if (setting("alarm") && passages.some(({ lines }) => lines.some(({ alarm }) => alarm))) {
    void foundry.audio.AudioHelper.play({ src: ALARM, volume: 0.7, channel: "interface" }, false);
  }
  const floated = new Map<string, number>();
  for (const { actor, lines } of passages) {
    for (const line of lines.filter(({ floats }) => floats)) {
      const earlier = floated.get(actor) ?? 0;
      floated.set(actor, earlier + 1);
      window.setTimeout(float, earlier * FLOAT_GAP_MS, actor, line);
    }
  }
}

function float(uuid: string, { floats = "", tone = "plain" }: Line): void {
  const actor = worldActor(uuid);
  const token = actor && canvas.ready ? tokenOf(actor, viewedSceneId())?.object : null;
  if (!token?.visible || token.document.isSecret) return;
  void canvas.interface?.createScrollingText(token.center, floats, {
    anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
    fontSize: 32,
    fill: FILLS[tone],
    stroke: 0x000000,
    strokeThickness: 4,
  });
}

/** A player who cannot read the message must still learn that something waits for them. */
function tellOfWaiting({ action }: ActionRecord): void {
  for (const actor of [...leftWaitingBy(action).keys()].map(worldActor)) {
    if (actor?.isOwner && !game.user.isGM) notify("info", t("Message.owesUnseen", { name: actor.name }));
  }
}
