// Foundry's own furniture, where our tools are opened from.

interface Opener {
  name: string;
  /** A full key of the language file. */
  title: string;
  icon: string;
  visible(): boolean;
  open(): unknown;
}

/** Offers a tool both among the token controls and in the Actors sidebar. */
export function addOpener(opener: Opener): void {
  addTokenTool(opener);
  addActorsButton(opener);
}

/** A button among the token layer's tools (types: client/applications/ui/scene-controls). */
function addTokenTool(opener: Opener): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    const { name, title, icon } = opener;
    tokens.tools[name] = {
      name,
      title,
      icon,
      order: Object.keys(tokens.tools).length + 1,
      button: true,
      visible: opener.visible(),
      onChange: () => void opener.open(),
    };
  });
}

/** A button at the head of the Actors sidebar. Foundry may redraw the list and keep the head. */
function addActorsButton(opener: Opener): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    const actions = element.querySelector(".header-actions");
    if (!actions || !opener.visible() || actions.querySelector(`[data-opens="${opener.name}"]`)) return;
    const button = document.createElement("button");
    button.type = "button";
    button.dataset.opens = opener.name;
    button.innerHTML = `<i class="${opener.icon}" aria-hidden="true"></i>`;
    button.append(game.i18n.localize(opener.title));
    button.addEventListener("click", () => void opener.open());
    actions.append(button);
  });
}

/** Tells of each drop on an element: the UUID of the actor that was dropped, or null for anything else. */
export function onActorDrop(element: HTMLElement, dropped: (uuid: string | null) => unknown): void {
  element.addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    const { type, uuid } = data as { type?: unknown; uuid?: unknown };
    dropped(type === "Actor" && typeof uuid === "string" ? uuid : null);
  });
}
