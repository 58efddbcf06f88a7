// The front door: open a room, join one, or come back to one.

import { newKey, post } from "./core/api.js";
import { h, show } from "./core/dom.js";
import { recall, remember } from "./core/memory.js";
import { dropPass, passesTo, passKey, usePass } from "./core/passes.js";
import { button, field, form, icon, masthead, note, setTheme } from "./core/widgets.js";
import { catalog, isolate, t } from "./core/words.js";

const query = new URLSearchParams(location.search);
const invited = (query.get("room") ?? "").toUpperCase();
const entry = { code: invited, name: recall("name") ?? "", rejoin: "" };
/** @type {"start" | "create" | "join" | "rejoin"} */
let door = invited ? "join" : "start";
let problem = "";
let nameIsTaken = false;
let busy = false;
let address = location.search;

// Back within one address only closes a sheet.
addEventListener("popstate", () => location.search !== address && location.reload());

const typedCode = () => entry.code.trim().toUpperCase();

/** @param {Pass} pass @param {boolean} screen */
async function enter(pass, screen) {
  usePass(pass, screen);
  remember("last", { code: pass.room, screen });
  address = `?room=${pass.room}${screen ? "&screen" : ""}`;
  if (location.search !== address) history.pushState(null, "", address);
  const [{ openRoom }, line] = await Promise.all([
    import("./room/room.js"),
    import("./room/network.js").then(({ lineToServer }) => lineToServer()),
  ]);
  openRoom(pass, screen, line, (words, why) => {
    const lent = why === "home.lent";
    if (!lent) dropPass(pass, screen);
    door = lent || why === "gone.member" || passesTo(pass.room).length ? "join" : "start";
    if (door === "start") history.replaceState(null, "", `/${(address = "")}`);
    entry.code = door === "join" ? pass.room : "";
    if (lent) entry.name = "";
    problem = words;
    show(home);
  });
}

/** The same knock keeps its key until it is answered, through a reload too. @param {string} path @param {object} body */
async function ask(path, body) {
  const request = JSON.stringify([path, body]);
  const once = recall("knock")?.request === request ? recall("knock").once : newKey();
  remember("knock", { request, once });
  const answer = await post(path, { ...body, once });
  if (answer.error !== "unreachable") remember("knock", null);
  return answer;
}

/** @param {object} body */
async function knock(body, screen = false) {
  if (busy) return;
  const known = screen
    ? recall(passKey(typedCode(), true))
    : passesTo(typedCode()).find(({ name }) => name === entry.name.trim());
  const path = door === "create" ? "" : `/${encodeURIComponent(typedCode())}/join`;
  busy = true;
  problem = "";
  remember("name", entry.name);
  const answer = (door === "join" && known) || (await ask(path, body));
  nameIsTaken = answer.cause === "server.name_taken";
  if (answer.error) problem = answer.message;
  else await enter(answer, screen).catch(() => location.reload());
  busy = false;
}

/** @param {typeof door} next */
const goTo = (next) => () => {
  door = next;
  problem = "";
  nameIsTaken = false;
};

const CODE_BOX = { required: true, autocapitalize: "characters", spellcheck: "false" };

const codeField = () =>
  field(t("room.code"), (text) => (entry.code = text), { ...CODE_BOX, value: entry.code });

const nameField = () =>
  field(t("home.name"), (text) => (entry.name = text), {
    value: entry.name,
    required: true,
    pattern: ".*\\S.*",
    autocomplete: "nickname",
    enterkeyhint: "go",
  });

/** @param {string} label */
const submit = (label) => h("button.button.primary", { disabled: busy }, label);

const back = () => button(t("back"), goTo("start"), "link");

const asScreen = () =>
  button([icon("screen"), t("home.screen")], () => knock({}, true), "plain", {
    disabled: door === "join" && !entry.code,
  });

function startDoor() {
  const last = recall("last");
  const pass = last && recall(passKey(last.code, last.screen));
  return h(
    "div.stack",
    {},
    pass && button(t("home.return", { code: last.code }), () => enter(pass, last.screen), "gold"),
    button(t("home.create"), goTo("create"), "primary"),
    button(t("home.join"), goTo("join")),
    note(t("home.pitch")),
    catalog.app && h("a.button.link", { href: catalog.app }, icon("phone"), t("take_home")),
  );
}

const createDoor = () =>
  form(
    () => knock({ name: entry.name }),
    nameField(),
    submit(t("home.create")),
    asScreen(),
    back(),
  );

const joinDoor = () =>
  form(
    () => knock({ name: entry.name }),
    h("div.pair", {}, codeField(), nameField()),
    nameIsTaken && button(t("home.claim"), () => knock({ claim: entry.name }), "gold"),
    submit(t("home.enter")),
    passesTo(typedCode()).map((pass) =>
      button(t("home.as", { name: isolate(pass.name || t("home.as.before")) }), () =>
        enter(pass, false),
      ),
    ),
    asScreen(),
    h("div.links", {}, back(), button(t("home.rejoin"), goTo("rejoin"), "link")),
  );

const rejoinDoor = () =>
  form(
    () => knock({ rejoin: entry.rejoin.replace(/\s/g, "").toUpperCase() }),
    h(
      "div.pair",
      {},
      codeField(),
      field(t("rejoin.code"), (text) => (entry.rejoin = text), {
        ...CODE_BOX,
        value: entry.rejoin,
      }),
    ),
    submit(t("home.rejoin.go")),
    note(t("home.rejoin.lost")),
    button(t("back"), goTo("join"), "link"),
  );

const DOORS = { start: startDoor, create: createDoor, join: joinDoor, rejoin: rejoinDoor };

function home() {
  setTheme("dusk");
  return h(
    "main.home",
    {},
    masthead(),
    h(
      "section",
      { key: door },
      problem && h("p.problem", { role: "alert" }, problem),
      DOORS[door](),
      /MicroMessenger/i.test(navigator.userAgent)
        ? note(t("wechat.home"))
        : invited && /iPhone/.test(navigator.userAgent) && note(t("home.scanner")),
    ),
  );
}

/** A review's form asks for a new room. A reload must not open another. */
async function playOn() {
  const [game, after, seat] = ["game", "after", "seat"].map((name) => Number(query.get(name)));
  const path = `/${encodeURIComponent(query.get("play_on") ?? "")}/play_on`;
  const answer = await ask(path, { game, after, seat, name: entry.name });
  history.replaceState(null, "", `/${(address = answer.error ? "" : `?room=${answer.room}`)}`);
  problem = answer.message ?? "";
  return answer.error ? show(home) : enter(/** @type {Pass} */ (answer), false);
}

/** A browser that is already a member of the link's room goes straight in. */
export async function arrive() {
  if (query.has("play_on")) return playOn();
  const screen = query.has("screen");
  const pass = recall(passKey(invited, screen));
  if (pass) return enter(pass, screen);
  if (invited && screen) await knock({}, true);
  if (!recall(passKey(invited, screen))) show(home);
}
