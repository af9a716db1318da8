interface Question {
  /** A key of the language file, as `yes` and `no` are. */
  title: string;
  /** Plain text. The list comes first. */
  list?: string[];
  paragraphs: string[];
  yes?: string;
  no?: string;
}

/** Nobody has read a question sooner than this. */
const UNREAD_MS = 500;

/** Asks yes or no. To close the window is to say no. */
export async function confirmed({ title, list = [], paragraphs, yes, no }: Question): Promise<boolean> {
  const wrapped = (tag: string, texts: string[]): string =>
    texts.map((text) => `<${tag}>${foundry.utils.escapeHTML(text)}</${tag}>`).join("");
  const answer: unknown = await foundry.applications.api.DialogV2.confirm({
    window: { title: `PENANCE.${title}` },
    // Or a second press on the button that asked would raise its window, and hide the question.
    modal: true,
    content: (list.length > 0 ? `<ul>${wrapped("li", list)}</ul>` : "") + wrapped("p", paragraphs),
    render: (_event: Event, { element }: foundry.applications.api.DialogV2) => {
      ignoreEchoes(element);
    },
    ...(yes && { yes: { label: `PENANCE.${yes}` } }),
    ...(no && { no: { label: `PENANCE.${no}` } }),
  });
  return answer === true;
}

/** The key that brought a question up must not, by being doubled or held, also answer it. */
function ignoreEchoes(dialog: HTMLElement): void {
  let unreadUntil = Date.now() + UNREAD_MS;
  dialog.addEventListener("keydown", (event) => {
    if (!["Enter", " "].includes(event.key)) unreadUntil = 0;
    else if (event.repeat || Date.now() < unreadUntil) event.preventDefault();
  });
}
