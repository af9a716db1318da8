import { isEditor, type HandlebarsSheet, type Submission } from "../../platform/applications";
import type { Data } from "../../platform/documents";
import { acceptOrReset, changedField } from "./form-fields";
import { inTurn, saveInTurn } from "./in-turn";
import { isField } from "./morph";
import { saveNotes, type Annotated } from "./notes";

type SheetClass = typeof HandlebarsSheet<Annotated>;

/** How every sheet saves: one checked field at a time, and an open editor's text when the sheet or the tab closes. */
export function saving(Base: SheetClass): SheetClass {
  return class SavingSheet extends Base {
    readonly #saveOpenEditors = (): void => {
      if (!this.isEditable) return;
      for (const editor of this.element.querySelectorAll("prose-mirror")) {
        if (isEditor(editor) && editor.open && editor.isDirty?.() !== false)
          void saveNotes(this.document, editor);
      }
    };

    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      window.addEventListener("beforeunload", this.#saveOpenEditors);
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      // Foundry disables every control for an observer, even those that only look or act as someone else.
      for (const button of this.element.querySelectorAll("[data-for-anyone]"))
        button.removeAttribute("disabled");
    }

    protected override async _preClose(options: object): Promise<void> {
      window.removeEventListener("beforeunload", this.#saveOpenEditors);
      this.#saveOpenEditors();
      await super._preClose(options);
    }

    protected override _onChangeForm(form: object, event: Event): void {
      const { target } = event;
      if (isEditor(target)) {
        if (this.isEditable) void saveNotes(this.document, target).finally(() => void this.render());
      } else if (!isField(target) || acceptOrReset(target)) {
        super._onChangeForm(form, event);
      }
    }

    protected override _processFormData(
      event: Event | null,
      _form: HTMLFormElement,
      { object }: { object: Data },
    ): Data {
      return changedField(event, object);
    }

    protected override _processSubmitData(...submission: Submission): Promise<void> {
      const [{ target }] = submission;
      const save = (): Promise<void> => super._processSubmitData(...submission);
      return isField(target) ? saveInTurn(this, target, save) : inTurn(this, save);
    }
  };
}
