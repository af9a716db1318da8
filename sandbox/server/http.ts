import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import sirv from "sirv";
import { errorMessage } from "../common/objects";
import { buildSandbox } from "./build";
import type { Hub } from "./hub";
import { joinPage } from "./join-page";

/** The sandbox has no passwords, so it answers only its own pages, under its own address. */
export function isLocal({ headers, socket }: IncomingMessage): boolean {
  const hosts = ["127.0.0.1", "localhost"].map((host) => `${host}:${socket.localPort ?? 0}`);
  const { host = "", origin = `http://${host}` } = headers;
  return hosts.includes(host) && origin === `http://${host}`;
}

function end(response: ServerResponse, status: number, body: string, type = "text/plain"): void {
  response.writeHead(status, { "Content-Type": `${type}; charset=utf-8` }).end(body);
}

function letBrowserKeep(response: ServerResponse): void {
  response.setHeader("Cache-Control", "max-age=3600");
}

/** `folders` maps a path such as `/systems/id/` to the package that it serves. */
export function createListener(hub: Hub, folders: Map<string, string>, fixedFiles: boolean): RequestListener {
  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? "/", "http://localhost");
    const unknownUser = pathname === "/game" && !hub.findUser(searchParams.get("user"));
    if (pathname === "/" || unknownUser) {
      end(
        response,
        unknownUser ? 404 : 200,
        joinPage(hub.installation, hub.database.store.all("User")),
        "text/html",
      );
      return;
    }
    const [prefix, folder] = [...folders].find(([start]) => pathname.startsWith(start)) ?? [
      "/",
      await buildSandbox(),
    ];
    request.url = pathname === "/game" ? "/index.html" : pathname.slice(prefix.length - 1);
    const setHeaders = fixedFiles && pathname !== "/game" ? letBrowserKeep : undefined;
    // `dev` reads the disk on each request, so a rebuilt package shows on the next reload.
    sirv(folder, { dev: true, etag: true, extensions: [], setHeaders })(request, response, () => {
      end(response, 404, "Not found.");
    });
  }

  return (request, response) => {
    response.setHeader("Content-Security-Policy", "frame-ancestors 'self'");
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    if (!isLocal(request)) end(response, 403, "The sandbox answers only its own pages, on this computer.");
    else {
      respond(request, response).catch((error: unknown) => {
        end(response, 500, errorMessage(error));
      });
    }
  };
}
