import { api } from "../../../api";
import { attempt } from "../../../actions/attempt";
import { nameOf } from "../../../data/appearance";
import { paintCasketOf } from "../../../data/penance/combat/livery";
import { baseOf } from "../../../data/world";
import { confirmed } from "../../../platform/confirm";
import { plural, t } from "../../../platform/text";

/** Links a pilot and a casket, and offers to link the tokens already placed. */
export async function linkCrew(pilot: Actor.Implementation, dropped: Actor.Implementation): Promise<void> {
  if (!(await attempt((options) => api.link(pilot, dropped, options)))) return;
  if (pilot.isType("pilot")) await paintCasketOf(pilot);
  const casket = baseOf(dropped);
  const loose = casket.getDependentTokens().filter((token) => !token.actorLink && token.id && token.isOwner);
  if (loose.length === 0) return;
  const agreed = await confirmed({
    title: "Link.title",
    paragraphs: [plural("Link.question", loose.length, { name: casket.name }), t("Link.consequence")],
  });
  if (!agreed) return;
  for (const token of loose) await token.update({ actorLink: true });
}

export interface PartnerView {
  uuid: string;
  name: string;
  img: string | null;
  known: boolean;
}

/** For the `partner` partial. An actor that this user cannot see shows no more than the name that everyone knows it by. */
export function partnerView(partner: Actor.Implementation): PartnerView {
  const known = partner.testUserPermission(game.user, "LIMITED");
  return { uuid: partner.uuid, name: nameOf(partner.uuid), img: known ? partner.img : "", known };
}
