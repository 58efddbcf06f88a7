// The real program, serving on loopback from a scratch folder.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Member } from "./member.js";

export const PROGRAM = process.env.GAVEL_PROGRAM ?? "build-test/gavel";
const STAGE = join(dirname(PROGRAM), "tests", "stage");

// On localhost a page gets APIs that it will not have on a real table's plain-http address.
export const HOST = "table.test";

export class Server {
  data = mkdtempSync(join(tmpdir(), "gavel-web-"));
  port = 0;

  /** With `stage`, {speed, seed, roles}, it is the same server with a fast clock and known cards. */
  constructor(stage, flags = []) {
    Object.assign(this, { stage, flags });
  }

  #command() {
    const { port, data } = this;
    const options = ["--host", "127.0.0.1", "--port", port, "--data", data, "--allow-host", HOST];
    if (!this.stage) return [PROGRAM, ["serve", ...options, ...this.flags]];
    const { speed = 1, seed = 1, roles = [] } = this.stage;
    return [STAGE, [data, port, HOST, speed, seed, ...roles]];
  }

  /** After a kill it comes back on the same port, with the same data. */
  async start() {
    this.process = spawn(...this.#command(), { stdio: ["ignore", "pipe", "pipe"] });
    this.port = await new Promise((resolve, reject) => {
      let printed = "";
      let complaints = "";
      this.process.stderr.on("data", (chunk) => (complaints += chunk));
      this.process.on("error", reject);
      this.process.on("exit", (status, signal) => {
        if (signal !== "SIGKILL") console.error(complaints);
        reject(new Error(`gavel serve ended with ${status ?? signal}`));
      });
      this.process.stdout.on("data", (chunk) => {
        const address = /http:\/\/[\d.]+:(\d+)\D/.exec((printed += chunk));
        if (address) resolve(Number(address[1]));
      });
    });
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async stop() {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }

  /** A request that no page makes: for setting a scene, or checking what the pages did. */
  async request(path, body, token = "") {
    const response = await fetch(`http://127.0.0.1:${this.port}${path}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", Authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path}: ${text}`);
    return text;
  }

  /** Seats someone who has no browser. */
  async seat(room, seat, name) {
    const member = new Member(
      this,
      JSON.parse(await this.request(`/api/rooms/${room}/join`, { name })),
    );
    await member.act({ do: "sit", seat });
    return member;
  }

  /** Opens a room whose host has no browser. */
  async open(name) {
    return new Member(this, JSON.parse(await this.request("/api/rooms", { name })));
  }
}
