export const TEMPLATE_KEY = "harness.template ";

/** Runs in a lent page. What Handlebars makes of a template's text is slow to work out, so it is kept for the next load. */
export function keepCompiledTemplates(prefix: string) {
  let handlebars;

  function specification(text: string, options: object) {
    const key = prefix + JSON.stringify([options, text]);
    const source = (localStorage[key] ??= handlebars.precompile(text, { ...options }));
    return new Function(`return ${source}`)();
  }

  function compile(text: string, options: object) {
    let template;
    return (context, runtime) =>
      (template ??= handlebars.template(specification(text, options)))(context, runtime);
  }

  Object.defineProperty(window, "Handlebars", {
    get: () => handlebars,
    set: (library) => (handlebars = Object.assign(library, { compile })),
  });
}
