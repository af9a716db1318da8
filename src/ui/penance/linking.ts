import { api } from "../../actions/api";
import { attempt } from "../../actions/attempt";
import { plural, t } from "../../platform/text";

/** Links a pilot and a casket, and offers to link the tokens already placed. */
export async function linkCrew(pilot: Actor.Implementation, casket: Actor.Implementation): Promise<void> {
  if (!(await attempt(() => api.link(pilot, casket))) || casket.isToken) return;
  const loose = casket.getDependentTokens().filter((token) => !token.actorLink && token.id && token.isOwner);
  if (loose.length === 0) return;
  const agreed: unknown = await foundry.applications.api.DialogV2.confirm({
    window: { title: "PENANCE.Link.title" },
    content: `<p>${foundry.utils.escapeHTML(plural("Link.question", loose.length, { name: casket.name }))}</p><p>${t("Link.consequence")}</p>`,
  });
  if (agreed !== true) return;
  for (const token of loose) await token.update({ actorLink: true });
}
