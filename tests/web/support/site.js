// build-web/ on a static host of its own, under a path, and that host going away.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

export const BUILT = new URL("../../../build-web/", import.meta.url);
export const ONE_FILE = new URL("gavel.html", BUILT).href;

/** For a test's options. CI builds the page, so there it must not be missing. */
export const needsPage = {
  skip: !process.env.CI && !existsSync(BUILT) && "scripts/build-web has not been run",
};

const PATH = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

export class Site {
  /** Changes a file's text, as a new version would. */
  edit = (name, bytes) => bytes;
  #server = createServer((request, response) => {
    const name = new URL(request.url, "http://host").pathname.slice(PATH.length) || "index.html";
    const file = new URL(name, BUILT);
    if (!request.url.startsWith(PATH) || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/json" });
    response.end(this.edit(name, readFileSync(file)));
  });

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${PATH}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
