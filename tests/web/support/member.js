// A member of a room with no browser: for setting a scene, and for knowing what the server said.

import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60000;

export async function until(what, isSo) {
  for (const start = Date.now(); !(await isSo()); await sleep(20)) {
    if (Date.now() - start > PATIENCE_MS) throw new Error(`waited in vain for ${what}`);
  }
}

export class Member {
  /** The sections of its stream, once it listens. */
  sees = {};
  /** All that it has been given to say aloud. */
  script = [];

  constructor(server, pass) {
    Object.assign(this, { server, pass });
  }

  act(body) {
    return this.server.request(`/api/rooms/${this.pass.room}/act`, body, this.pass.token);
  }

  async listen(onchange = () => {}) {
    const url = `http://127.0.0.1:${this.server.port}/api/rooms/${this.pass.room}/stream?lang=en`;
    const headers = { Authorization: `Bearer ${this.pass.token}` };
    const ended = () => {}; // the server is killed at the end of each test
    get(url, { headers }, (stream) => {
      let rest = "";
      stream.setEncoding("utf8").on("error", ended);
      stream.on("data", (chunk) => {
        const messages = (rest + chunk).split("\n\n");
        rest = messages.pop();
        for (const message of messages) {
          const { speak = [], ...sections } = JSON.parse(message.slice("data:".length));
          this.script.push(...speak);
          onchange(Object.assign(this.sees, sections));
        }
      });
    }).on("error", ended);
    await until("the stream", () => this.sees.room);
    return this;
  }
}
