// What must be true of the pages' source, checked against the program's own catalogue.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Server } from "./support/server.js";

const read = (path) => readFileSync(new URL(`../../web/${path}`, import.meta.url), "utf8");
const sources = (folder) =>
  readdirSync(new URL(`../../web/${folder}`, import.meta.url), { recursive: true })
    .filter((path) => /\.(js|css)$/.test(path))
    .map((path) => read(`${folder}/${path}`))
    .join("\n");

const server = new Server();
await server.start();
const catalog = JSON.parse(await server.request("/api/catalog?lang=en"));
await server.stop();
const script = sources("js");
const words = Object.keys(catalog.words).map((key) => key.replace("web.", ""));

test("no script or style names a role", () => {
  const code = script + sources("css");
  // One role shares its key with a class, and the pages do know the classes.
  const roles = catalog.roles.filter((role) => role.key !== role.class);
  assert.ok(roles.length > 0);
  assert.deepEqual(
    roles.map(({ key }) => key).filter((key) => new RegExp(`\\b${key}\\b`, "i").test(code)),
    [],
  );
});

test("every emblem belongs to a role", () => {
  const drawn = [...read("art/emblems.svg").matchAll(/id="emblem-(\w+)"/g)].map(([, key]) => key);
  assert.ok(drawn.length > 0);
  assert.deepEqual(
    drawn.filter((key) => !catalog.roles.some((role) => role.key === key)),
    [],
  );
});

test("every word that the pages ask for is in the catalogue", () => {
  const asked = [...script.matchAll(/\bt\(\s*"([\w.]+)"/g)].map(([, key]) => key);
  assert.ok(asked.length > 0);
  assert.deepEqual(
    asked.filter((key) => !words.includes(key)),
    [],
  );
});

test("every word in the catalogue is used", () => {
  const patterns = [...script.matchAll(/\bt\(`(.+?)`/g)].map(
    ([, template]) => new RegExp(`^${template.replace(/\$\{.+?\}/g, "\\w+")}$`),
  );
  const used = (key) => script.includes(`"${key}"`) || patterns.some((each) => each.test(key));
  assert.deepEqual(
    words.filter((key) => !used(key)),
    [],
  );
});
