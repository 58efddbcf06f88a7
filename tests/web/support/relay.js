// A proxy between one browser and the server, which stops the stream after each of the judge's
// calls. Nothing more arrives, not even a heartbeat or a new stream, until the test lets it.

import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { HOST } from "./server.js";

export class Relay {
  /** The title of the call at which the stream stands, or "". */
  held = "";
  /** The titles of all the calls let through. */
  calls = [];
  #queue = [];
  #room = {};
  #proxy = createServer((request, response) => this.#pass(request, response));

  constructor(server) {
    this.server = server;
  }

  /** Gives the port. */
  async start() {
    await once(this.#proxy.listen(0, "127.0.0.1"), "listening");
    return this.#proxy.address().port;
  }

  stop() {
    this.#proxy.close();
    this.#proxy.closeAllConnections();
  }

  release() {
    this.held = "";
    this.#flush();
  }

  #flush() {
    while (!this.held && this.#queue.length > 0) {
      const { response, message } = this.#queue.shift();
      response.write(`${message}\n\n`);
      const { room, game } = Object.assign(this.#room, JSON.parse(message.slice("data:".length)));
      if (room?.phase === "play" && game.title !== this.calls.at(-1)) {
        this.calls.push((this.held = game.title));
      }
    }
  }

  #pass(request, response) {
    const { hostname, pathname, search } = new URL(request.url);
    if (hostname !== HOST) return response.destroy();
    const { method, headers } = request;
    const target = { host: "127.0.0.1", port: this.server.port, path: pathname + search };
    const onward = forward({ ...target, method, headers, agent: false }, (answer) => {
      response.writeHead(answer.statusCode, answer.headers);
      if (answer.statusCode !== 200 || !pathname.endsWith("/stream")) return answer.pipe(response);
      let rest = "";
      answer.setEncoding("utf8").on("data", (chunk) => {
        const messages = (rest + chunk).split("\n\n");
        rest = messages.pop();
        this.#queue.push(...messages.map((message) => ({ response, message })));
        this.#flush();
      });
    });
    onward.on("error", () => response.destroy());
    response.on("close", () => onward.destroy());
    request.pipe(onward);
  }
}
