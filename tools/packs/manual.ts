import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { lexer, type Token } from "marked";
import { SYSTEM_ID } from "../support/manifest";
import { renderMarkdown } from "./markdown";
import type { Drafts } from "./sources";

/** The pages of the manual that a group needs in play. The rest are for the repository's readers. */
const JOURNALS = [
  {
    pack: "rules",
    slug: "penance",
    name: "Penance",
    pages: [
      "player-aid",
      "playing",
      "from-the-map",
      "running",
      "rules",
      "combat",
      "cards",
      "card-rules",
      "decks",
      "card-library",
      "battlefield",
      "units",
      "scenarios",
      "growth",
      "settlement",
      "balance",
      "settings",
      "limits",
      "api",
    ],
  },
  { pack: "hero-rules", slug: "grit-system", name: "GRIT SYSTEM", pages: ["grit-system"] },
];

const PICTURE = /!\[[^\]]*\]\(|<img /;
const CAPTION = /^(_[^_].*_|\*[^*].*\*|<sub>.*<\/sub>)$/s;

/** The pictures show the sandbox, which would only puzzle a reader in Foundry. Their captions go with them. */
function withoutPictures(blocks: Token[]): Token[] {
  const isPicture = (block?: Token): boolean => block?.type !== "code" && PICTURE.test(block?.raw ?? "");
  return blocks.filter(
    (block, index) => !isPicture(block) && !(isPicture(blocks[index - 1]) && CAPTION.test(block.raw.trim())),
  );
}

/** The manual's pages as journals, by pack. Links between them become journal links. */
export function manualDrafts(docsFolder: string): Drafts {
  const fileOf = (page: string): string => path.join(docsFolder, `${page}.md`);
  const journals = JOURNALS.map((journal) => ({
    ...journal,
    pages: journal.pages.filter((page) => existsSync(fileOf(page))),
  }));
  const uuids = new Map(
    journals.flatMap(({ pack, slug, pages }) =>
      pages.map((page) => [
        fileOf(page),
        `Compendium.${SYSTEM_ID}.${pack}.JournalEntry.${slug}.JournalEntryPage.${page}`,
      ]),
    ),
  );

  function draftPage(page: string): { slug: string; name: string; text: { content: string } } {
    const blocks = lexer(readFileSync(fileOf(page), "utf8")).filter((block) => block.type !== "space");
    const title = blocks.find((block) => block.type === "heading" && block.depth === 1);
    const body = withoutPictures(blocks.filter((block) => block !== title)).map((block) =>
      block.raw.trimEnd(),
    );
    const content = renderMarkdown(body.join("\n\n"), (href) => {
      const [file, heading] = href.split("#");
      const uuid = uuids.get(file ? path.join(docsFolder, file) : fileOf(page));
      return uuid && heading ? `${uuid}#${heading}` : uuid;
    });
    return { slug: page, name: title?.raw.replace(/^#/, "").trim() ?? page, text: { content } };
  }

  return Object.fromEntries(
    journals.map(({ pack, slug, name, pages }) => [
      pack,
      pages.length > 0 ? [{ slug, name, pages: pages.map(draftPage) }] : [],
    ]),
  );
}
