import type { Locator } from "@playwright/test";
import axe from "axe-core";

/** What axe finds wrong with these elements, in the dark theme and the light, which it leaves on. */
export async function violationsIn(screen: Locator): Promise<string[]> {
  const page = screen.page();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return screen.evaluateAll(async (include) => {
    // No rule in use reads the style sheets, which axe would otherwise fetch and parse for each run.
    const LEAN = { resultTypes: ["violations"], selectors: false, preload: { assets: ["media"] } };
    const check = async (theme, options) => {
      document.body.classList.remove("theme-dark", "theme-light");
      document.body.classList.add(`theme-${theme}`);
      // A colour that is still changing has no one contrast.
      const changing = document.getAnimations().filter((animation) => animation instanceof CSSTransition);
      for (const transition of changing) transition.finish();
      const { violations } = await axe.run({ include }, { ...LEAN, ...options });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${theme}: ${id}: ${html.slice(0, 160)}`),
      );
    };
    // Axe reads the whole page for each run, so its two largest parts are set aside if they are not asked about.
    const setAside = [...document.querySelectorAll("#sidebar, #board")]
      .filter((part) => !include.some((one) => part.contains(one) || one.contains(part)))
      .map((part) => [part, [...part.childNodes]] as const);
    for (const [part] of setAside) part.replaceChildren();
    // A theme changes only colours, so the other rules need not run twice.
    const found = [
      ...(await check("dark", {})),
      ...(await check("light", { runOnly: ["color-contrast", "link-in-text-block"] })),
    ];
    for (const [part, children] of setAside) part.prepend(...children);
    return found;
  });
}
