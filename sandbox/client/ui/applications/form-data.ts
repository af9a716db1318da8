import { ProseMirrorElement } from "../text/prose-mirror";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | ProseMirrorElement;

function isControl(element: Element): element is Control {
  return element.matches("input, select, textarea") || element instanceof ProseMirrorElement;
}

function cast(value: string, type: string | undefined): unknown {
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  if (type === "JSON") return JSON.parse(value);
  return value.trim();
}

function valueOf(control: Control): unknown {
  const { dtype } = control.dataset;
  if (control instanceof HTMLSelectElement && control.multiple) {
    return [...control.selectedOptions].map((option) => cast(option.value, dtype));
  }
  if (control instanceof HTMLInputElement) {
    if (control.type === "checkbox") {
      if (!control.hasAttribute("value") || dtype === "Boolean") return control.checked;
      return control.checked ? cast(control.value, dtype) : null;
    }
    if (control.type === "number" || control.type === "range") return cast(control.value, dtype ?? "Number");
  }
  return cast(control.value, dtype);
}

function valueOfGroup(controls: Control[]): unknown {
  if (controls.every((control) => control.matches("[type=radio]"))) {
    const chosen = controls.find((control) => control.matches(":checked"));
    return chosen ? valueOf(chosen) : null;
  }
  const values = controls.map(valueOf);
  return values.length === 1 ? values[0] : values;
}

/** Every named field of a form, typed, under its flat dotted name. */
export class FormDataExtended extends FormData {
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const controls = [...form.elements]
      .filter(isControl)
      .filter((control) => control.name && (disabled || !control.matches(":disabled")))
      .filter((control) => readonly || !control.hasAttribute("readonly"));
    for (const [name, group] of Map.groupBy(controls, (control) => control.name)) {
      this.set(name, valueOfGroup(group));
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.set(image.dataset.edit ?? "", image.getAttribute("src"));
    }
  }

  override set(name: string, value: unknown): void {
    this.object[name] = value;
    super.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}
