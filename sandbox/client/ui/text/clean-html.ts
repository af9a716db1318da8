import DOMPurify from "dompurify";

/** Filters markup as Foundry does: forms, buttons and data attributes stay; SVG, styles and scripts go. */
export function cleanHTML(html: string): string {
  return DOMPurify.sanitize(html, {
    USE_PROFILES: { html: true },
    FORBID_TAGS: ["style"],
    ADD_TAGS: ["prose-mirror"],
    ADD_ATTR: ["autofocus"],
    // Otherwise a field called "name" or "target" loses its name.
    SANITIZE_DOM: false,
  });
}
