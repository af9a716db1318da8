import { failOn } from "../support/command";
import { SYSTEM_ID, SYSTEM_PATH } from "../support/manifest";
import type { Pack } from "./assemble";
import { type Data, dataOf, mapStrings, textOf } from "./data";
import { idOf } from "./ids";
import { childrenOf } from "./kinds";

const UUID = /^(Compendium\.[\w-]+\.[\w-]+\.)?([A-Z]\w+\.[\w-]+(?:\.[A-Z]\w+\.[\w-]+)*)(#.+)?$/;
const CONTENT_LINK = /@UUID\[([^\]]*)\]/g;
const IMAGE = /"(?:img|src|thumb)":"([^"]*)"|<img [^>]*?src=\\"([^\\]*)\\"/g;

/** The UUID of a document, of each document inside it, and of each heading on a page. */
function addresses(prefix: string, documentName: string, document: Data): string[] {
  const uuid = `${prefix}${documentName}.${textOf(document._id)}`;
  const headings = textOf(dataOf(document.text).content).matchAll(/<h\d id="([^"]+)"/g);
  return [
    uuid,
    ...Array.from(headings, ([, id = ""]) => `${uuid}#${id}`),
    ...childrenOf(documentName, document).flatMap((child) =>
      addresses(`${uuid}.`, child.documentName, child.document),
    ),
  ];
}

/** A source writes slugs where a UUID has ids. */
function withIds(written: string): string {
  const [, pack = "", path, heading = ""] = UUID.exec(written) ?? [];
  if (!path) return written;
  const parts = path.split(".").map((part, index) => (index % 2 === 1 ? idOf(part) : part));
  return pack + parts.join(".") + heading;
}

/**
 * Turns each `@UUID[…]`, and each field that is a UUID, into the real thing, and fails on any that leads
 * nowhere. Only an Adventure may name world documents, and only those that it brings.
 */
export function resolveLinks(packs: readonly Pack[]): Pack[] {
  const inPacks = new Set(
    packs.flatMap(({ name, type, documents }) =>
      documents.flatMap((document) => addresses(`Compendium.${SYSTEM_ID}.${name}.`, type, document)),
    ),
  );
  const problems: string[] = [];

  function resolve(pack: Pack, document: Data): Data {
    const origin = `${pack.name}: ${textOf(document.name)}`;
    const contents = pack.type === "Adventure" ? childrenOf(pack.type, document) : [];
    const brought = contents.flatMap((child) => addresses("", child.documentName, child.document));
    function link(written: string): string {
      const uuid = withIds(written);
      if (!inPacks.has(uuid) && !brought.includes(uuid))
        problems.push(`${origin}: the link to ${written} is broken`);
      // Foundry opens a scene's journal for it, and never shows the scene.
      if (/(^|\.)Scene\.\w+$/.test(uuid))
        problems.push(`${origin}: the link to ${written} would not show the scene`);
      return uuid;
    }
    for (const [, field, inline] of JSON.stringify(document).matchAll(IMAGE)) {
      const image = field ?? inline ?? "";
      if (!image.startsWith(SYSTEM_PATH))
        problems.push(`${origin}: the image "${image}" is not in the package`);
    }
    return mapStrings(document, (text) =>
      UUID.test(text)
        ? link(text)
        : text.replace(CONTENT_LINK, (_link, uuid: string) => `@UUID[${link(uuid)}]`),
    );
  }

  const resolved = packs.map((pack) => ({
    ...pack,
    documents: pack.documents.map((entry) => resolve(pack, entry)),
  }));
  failOn("The packs have broken links:", problems);
  return resolved;
}
