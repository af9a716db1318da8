import { SYSTEM_ID } from "./system";

/** The id that the build gives to the journal or page with this slug. */
function idOf(slug: string): string {
  return slug.replace(/-(.)/g, (_dash, letter: string) => letter.toUpperCase()).padEnd(16, "0");
}

/** Opens the manual at "page" or "page#heading", as a link to it in a journal does. */
export async function openManual(place: string): Promise<void> {
  const [page = "", anchor] = place.split("#");
  const [pack, journal] = page === "grit-system" ? ["hero-rules", page] : ["rules", SYSTEM_ID];
  const entry = await game.packs.get(`${SYSTEM_ID}.${pack}`)?.getDocument(idOf(journal));
  const sheet = (entry as { sheet?: { render(options: object): unknown } } | undefined)?.sheet;
  await sheet?.render({ force: true, pageId: idOf(page), anchor });
}
