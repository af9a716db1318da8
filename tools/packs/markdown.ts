import { Marked, type RendererObject, type Token } from "marked";

/** Where a link leads: a UUID, an address on the web, or nowhere that Foundry can go. */
export type LinkResolver = (href: string) => string | undefined;

const isOnWeb = (href: string): boolean => /^https?:\/\//.test(href);

/** The anchor that GitHub gives a heading, so that one link works both there and in the journal. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

function plainText(tokens: Token[]): string {
  return tokens
    .map((token) => {
      if ("tokens" in token && token.tokens) return plainText(token.tokens);
      return "text" in token ? String(token.text) : "";
    })
    .join("");
}

/** Splits the text node inside each example of a button or link, so that Foundry shows it and does not run it. */
function keepExamples(html: string): string {
  return html.replace(/<code[^>]*>.*?<\/code>/gs, (code) =>
    code.replace(/\[(?=\[)|@(?=UUID)/g, "<span>$&</span>"),
  );
}

/** Renders Markdown as HTML for Foundry. A link that `resolveLink` can't place becomes text that says where to look. */
export function renderMarkdown(markdown: string, resolveLink: LinkResolver = (href) => href): string {
  const anchors: string[] = [];
  const renderer: RendererObject = {
    heading({ tokens, depth }) {
      const anchor = anchorOf(plainText(tokens));
      const repeats = anchors.filter((earlier) => earlier === anchor).length;
      anchors.push(anchor);
      const id = repeats > 0 ? `${anchor}-${repeats}` : anchor;
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      if (isOnWeb(href)) return false;
      const label = this.parser.parseInline(tokens);
      const uuid = resolveLink(href);
      // A content link's label must be one text node.
      return uuid
        ? `@UUID[${uuid}]{${label.replace(/<[^>]+>/g, "")}}`
        : `${label} (in the system's repository)`;
    },
  };
  return keepExamples(new Marked({ renderer }).parse(markdown, { async: false })).trim();
}
