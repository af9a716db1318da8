import { game } from "../../core";
import { closest, h } from "../dom";
import { cleanHTML } from "../text/clean-html";

const DELAY = 500;
const GAP = 6;

const tooltip = h("div", { id: "tooltip", role: "tooltip", popover: "manual" });
let owner: HTMLElement | null = null;
let timer = 0;

function show(element: HTMLElement): void {
  const { tooltip: key, tooltipText, tooltipHtml, tooltipClass = "", tooltipDirection } = element.dataset;
  if (tooltipHtml) tooltip.innerHTML = cleanHTML(tooltipHtml);
  else if (tooltipText) tooltip.textContent = tooltipText;
  else if (key) tooltip.innerHTML = cleanHTML(game.i18n.localize(key));
  else tooltip.textContent = element.ariaLabel;
  if (!element.isConnected || !tooltip.hasChildNodes()) return;
  tooltip.className = `themed theme-dark ${tooltipClass}`;
  tooltip.showPopover();

  const target = element.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const above = tooltipDirection === "UP" || target.bottom + GAP + height > innerHeight;
  const left = target.left + (target.width - width) / 2;
  tooltip.style.left = `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
  tooltip.style.top = `${Math.max(GAP, above ? target.top - GAP - height : target.bottom + GAP)}px`;
}

function follow(element: HTMLElement | null): void {
  if (element === owner) return;
  owner = element;
  clearTimeout(timer);
  tooltip.hidePopover();
  if (element) timer = window.setTimeout(show, DELAY, element);
}

export function activateTooltips(): void {
  document.body.append(tooltip);
  document.addEventListener("pointerover", (event) => {
    follow(closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]"));
  });
  document.addEventListener("pointerdown", () => {
    follow(null);
  });
}
