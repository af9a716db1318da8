import type Handlebars from "handlebars";

export interface Credentials {
  user: string;
  tabId: string;
}

/** A tab's end of its connection. */
export interface ClientSocket {
  readonly id: string | undefined;
  readonly connected: boolean;
  send(text: string): unknown;
}

/** What a client needs from the place where it runs, which is a browser or a context in Node. */
export interface Host {
  openSocket(
    credentials: Credentials,
    onMessage: (text: string) => void,
    onRefusal: (error: Error) => void,
  ): ClientSocket;
  importScript(path: string): Promise<unknown>;
  addStyles(css: string): Promise<unknown>;
}

export interface HeadlessHost extends Host {
  /** What Handlebars makes of a template's text. It is the same in every tab, and slow to work out. */
  precompiled(text: string, options?: CompileOptions): ReturnType<typeof Handlebars.precompile>;
}
