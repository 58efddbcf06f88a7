// Starts the page. Only the front door loads at first; the room's code follows on entering.

import { h, show } from "./core/dom.js";
import { shieldTaps } from "./core/taps.js";
import { loadSprite } from "./core/widgets.js";
import { loadCatalog } from "./core/words.js";
import { arrive } from "./home.js";

const RETRY_MS = 3000;

shieldTaps();

try {
  await Promise.all([loadCatalog(), loadSprite("/art/icons.svg")]);
  await arrive();
} catch {
  // There is no catalogue to take these words from.
  show(() => h("p.waiting", { role: "status" }, "Connecting… 正在连接…"));
  setInterval(async () => (await fetch("/")).ok && location.reload(), RETRY_MS);
}
