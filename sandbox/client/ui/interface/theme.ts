const STORED = "sandbox.theme";

function apply(dark: boolean): void {
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
}

/** The address decides, then the user's last choice, then the operating system. */
export function applyFirstTheme(): void {
  const chosen = new URLSearchParams(location.search).get("theme") ?? localStorage.getItem(STORED);
  apply(chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
}

export function switchTheme(): void {
  const dark = !document.body.classList.contains("theme-dark");
  localStorage.setItem(STORED, dark ? "dark" : "light");
  apply(dark);
}
