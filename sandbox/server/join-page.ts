import { CONST } from "../common/constants";
import { asText, type Data, escapeHTML } from "../common/objects";
import type { Installation } from "./hub";

const STYLE = `
  :root { color-scheme: dark; font: 16px/1.5 system-ui, sans-serif; background: #16130f; color: #e8dfcc }
  main { max-width: 26rem; margin: 10vh auto; padding: 0 1rem }
  h1 { font-family: Georgia, serif; margin-bottom: 0 }
  ul { display: grid; gap: 0.5rem; padding: 0; list-style: none }
  a { display: flex; justify-content: space-between; padding: 0.6rem 1rem; color: inherit; text-decoration: none;
      border: 1px solid #5a4c38; border-radius: 4px; background: #221d17 }
  a:hover, a:focus-visible { border-color: #d9a54a }
  p, small { color: #b8ab92 }`;

function userLink({ name, role }: Data): string {
  const title = Object.entries(CONST.USER_ROLES).find(([, level]) => level === role)?.[0] ?? "";
  const href = `/game?user=${encodeURIComponent(asText(name))}`;
  return `<li><a href="${href}">${escapeHTML(name)} <small>${title.toLowerCase()}</small></a></li>`;
}

export function joinPage({ system, generation }: Installation, users: Data[]): string {
  return `<!doctype html>
<html lang="en">
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>Join the sandbox</title>
  <link rel="icon" href="data:,">
  <style>${STYLE}</style>
  <main>
    <h1>${escapeHTML(system.title)}</h1>
    <p>This is a sandbox, not Foundry VTT. It stands in for Foundry v${generation}. Open a tab for each user.</p>
    <ul>${users.map(userLink).join("")}</ul>
  </main>
</html>`;
}
