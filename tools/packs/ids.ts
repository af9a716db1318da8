const ID_LENGTH = 16;

/** "Saint's Maul" gives "saints-maul", and "capsuleBreach" gives "capsule-breach". */
export function slugOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, "$1-$2")
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
}

/**
 * The id of the document with this slug: "saints-maul" gives "saintsMaul000000". Worlds link to these ids,
 * so a file keeps its name once it has been released.
 */
export function idOf(slug: string): string {
  const camelCase = slug.replace(/[^A-Za-z0-9]+(.?)/g, (_gap, letter: string) => letter.toUpperCase());
  return camelCase.slice(0, ID_LENGTH).padEnd(ID_LENGTH, "0");
}
