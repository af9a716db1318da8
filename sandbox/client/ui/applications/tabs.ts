export interface Tab {
  id: string;
  label?: string;
  cssClass?: string;
  group?: string;
  active?: boolean;
}

export interface TabGroup {
  tabs: Tab[];
  initial?: string;
  labelPrefix?: string;
}

export function describeTabs(group: string, config: TabGroup, activeId: string | null): Record<string, Tab> {
  const described = config.tabs.map((tab): [string, Tab] => {
    const active = tab.id === activeId;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const label = tab.label ?? (config.labelPrefix && `${config.labelPrefix}.${tab.id}`);
    return [tab.id, { ...tab, group, active, cssClass, label }];
  });
  return Object.fromEntries(described);
}

export function showTab(content: HTMLElement, tab: string, group: string): void {
  const inGroup = `[data-group="${group}"]`;
  if (!content.querySelector(`.tabs ${inGroup}[data-tab="${tab}"]`)) {
    throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
  }
  for (const element of content.querySelectorAll<HTMLElement>(`.tabs ${inGroup}, .tab${inGroup}`)) {
    const active = element.classList.toggle("active", element.dataset.tab === tab);
    if (element instanceof HTMLButtonElement) element.ariaPressed = String(active);
  }
}
