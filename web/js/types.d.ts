// The shapes that the server sends (docs/api.md) and the few that the modules share.

interface Role {
  key: string;
  name: string;
  class: string;
  common: boolean;
  spares: number;
  ability: string;
  tip: string;
  goal: string;
}

interface Named {
  key: string;
  name: string;
}

type Deck = Record<string, number>;

interface Board {
  id: string;
  title: string;
  players: number;
  usual: boolean;
  beginners: boolean;
  deck: Deck;
}

interface Explained extends Named {
  about: string;
}

interface HouseRule extends Explained {
  usual: string;
  league: string;
  values?: Named[];
}

interface Catalog {
  lang: string;
  /** Where this server offers the page that needs none, if it does. */
  app?: string;
  words: Record<string, string>;
  roles: Role[];
  boards: Board[];
  rules: HouseRule[];
  paces: Explained[];
  clocks: (Explained & { max: number })[];
  bots: Explained[];
}

/** What makes this browser a member of a room. */
interface Pass {
  room: string;
  token: string;
  rejoin: string;
  name?: string;
}

/** The answer to a POST. */
type Answer = Record<string, any>;

interface Member {
  id: number;
  name: string;
  seat: number;
  host: boolean;
  judge: boolean;
  claims: number;
  connected: boolean | null;
}

interface RoomSeat {
  seat: number;
  name: string;
  member: number;
  bot: boolean;
  agent: boolean;
}

interface Room {
  code: string;
  phase: "lobby" | "deal" | "play" | "over";
  seating: "phones" | "called" | "round" | "notebook";
  members: Member[];
  seats: RoomSeat[];
  agents: string[];
  scores: { name: string; games: number; wins: number }[];
  standings: "none" | "room" | "club";
  handover: { seat: number; member: number; text: string } | null;
  review: string | null;
}

interface Setup {
  board: string;
  title: string;
  players: number;
  deck: Deck;
  rules: Record<string, string>;
  chosen: string[];
  roles: Record<string, Pick<Role, "ability" | "tip" | "goal">>;
  pace: string;
  pace_changed: boolean;
  clocks: Record<string, number>;
  strict: boolean;
  strict_day: boolean;
  free_discussion: boolean;
  bot: string;
  estimate: (Shares & { expert: Shares | null; text: string }) | null;
}

type Shares = Record<"village" | "wolves" | "draw", number>; // third parties have the rest

interface GameSeat {
  seat: number;
  name: string;
  alive: boolean;
  sheriff: boolean;
  role: string | null;
  tags: string[];
  secret_tags: string[];
  points: number;
  picked: boolean;
}

interface Ending {
  result: string;
  text: string;
  winners: number[];
  story: { title: string; lines: string[] }[];
  record: string;
  review: string;
}

interface Form {
  for: number[];
  prompt: string | null;
  label: string | null;
  seats: number;
  fewest: number;
  cards: number;
  decline: string | null;
  extra: string | null;
  extra_excludes: boolean;
  shared: boolean;
}

interface Rewind {
  id: string;
  title: string;
  speaker: number;
  undoes_night: boolean;
}

interface Game {
  number: number;
  turn: string;
  day: number;
  night: boolean;
  step: string;
  title: string;
  paused: boolean;
  lone: boolean;
  open_pause: boolean;
  is_ruling: boolean;
  left_to_bots: boolean;
  free_discussion: boolean;
  speaker: number;
  called: number[];
  waiting: number[];
  form: Form | null;
  outcome: string[] | null;
  overdue: boolean;
  rewinds: Rewind[];
  card: { seat: number; role: string; ability: string; goal: string } | null;
  seats: GameSeat[];
  end: Ending | null;
}

type Choice = number | string | boolean | null;

interface MoveOption {
  verb: string;
  shape:
    "nothing" | "seat" | "two_seats" | "three_seats" | "up_to_two_seats" | "role" | "direction";
  seats: number;
  fewest: number;
  prompt: string;
  label: string;
  choices: (number | string)[];
  labels: string[];
  decline: string | null;
  confirm: boolean;
}

interface Decision {
  id: string;
  awaited: boolean;
  options: MoveOption[];
  notes: string[];
  talk: string[];
}

/** What the page asks: a move, or a secret call's form. */
interface Question {
  prompt: string;
  label: string;
  seats: number;
  fewest: number;
  choices: number[];
  words: [Choice, string][];
  instant?: boolean;
  send(): unknown;
}

interface LogLine {
  text: string;
  kind: string;
  day: number;
  night: boolean;
  private: boolean;
  seat: number;
  target: number;
  seats: number[];
  votes?: number;
  talk?: string;
  gloss?: boolean;
  more?: string;
}

interface Meaning {
  kind: string;
  target?: number;
  role?: string;
  side?: string;
}

/** `dropped` has the keys of meanings that were heard in the text and removed. */
interface Draft {
  text: string;
  dropped: string[];
  added: Meaning[];
}

interface Clock {
  total_ms: number;
  left_ms: number;
  running: boolean;
}

interface Secrets {
  card: Game["card"];
  seats: GameSeat[];
  news: { text: string; night: number; tonight: boolean }[];
}

interface Notebook {
  say: string[];
  show: { text: string; thumb: "up" | "down" | null }[];
  cut_ins: { seat: number; option: MoveOption }[];
  cards: { count: number; role: string | null; seats: number[]; roles: string[] };
  ends_with: string | null;
  undo: Rewind | null;
}

/** What the one screen of a table is to show. */
interface Scene {
  kind: string;
  for: number[];
  may_look: number[];
  decision: Decision | null;
  secrets?: Secrets;
  turn?: { about: string; shows_card: boolean; dummy: string | null; ends_with_news: boolean };
  ballot?: MoveOption;
  lot?: MoveOption;
  notebook?: Notebook;
}

/** A question as that screen puts it. */
interface Asking {
  prompt: string;
  hint?: Child;
  buttons?: Child;
  choices?: number[];
  picked?: number[];
  tags?: Record<number, string>;
  tap?(seat: number): unknown;
}

/** What has been tapped for it so far. */
interface Jottings {
  id: string;
  picks: number[];
  declines?: boolean;
  faces?: string[];
  ballots: Record<number, number>;
  target: number;
  resultOnly?: boolean;
  stage?: "answered";
}

interface Sections {
  scene: Scene | null;
  links: string[];
  you: Omit<Member, "connected"> & { can: string[] };
  room: Room;
  setup: Setup;
  notices: { id: number; text: string }[];
  game: Game | null;
  decision: Decision | null;
  clock: Clock | null;
}

interface Message extends Partial<Sections> {
  log?: { from: number; lines: LogLine[] };
  speak?: string[];
  cue?: string;
}

interface Listener {
  hear(message: Message): void;
  lost(): void;
  gone(why: string, values?: Record<string, string>): void;
  listensHidden(): boolean;
  /** The cue up to which the voice has had its sentences. */
  after(): string | undefined;
}

/** How a page reaches its room: through a server, or through its own worker. */
interface Line {
  post(pass: Pass, body: object): Promise<Answer>;
  follow(pass: Pass, listener: Listener): { reopen(): void; stop(): void };
  standings(pass: Pass): StandingsSource;
  /** The rest is only for a page's own room. */
  way?: string;
  banner?(): Child;
  openPage?(url: string): unknown;
}

interface StandingsSource {
  read(query: Record<string, any>): Promise<Answer>;
  amend(amendment: object): Promise<Answer>;
}

interface StandingsTools {
  player?(player: Standing): Child;
  game?(game: ScoredGame): Child;
}

interface WinCount {
  games: number;
  wins: number;
}

interface Standing extends WinCount {
  name: string;
  rank: number;
  points: number;
  good: WinCount;
  wolf: WinCount;
  ballots: number;
  right_ballots: number;
  rating: number;
  rating_margin: number;
  awards: Record<string, number>;
  roles: Record<string, WinCount>;
}

interface ScoredSeat {
  seat: number;
  name: string;
  role: string;
  won: boolean;
  lives: number;
  adjustment: number;
  points: number;
}

interface ScoredGame {
  id: number;
  date: string;
  title: string;
  board: string;
  result: string;
  void: boolean;
  awards: Record<string, { seat: number; decided: boolean }>;
  seats: ScoredSeat[];
}

interface NamePair {
  name: string;
  other: string;
}

interface Standings {
  games: number;
  summary: string;
  season: string;
  from: string;
  to: string;
  by: string;
  players: Standing[];
  roles: Record<string, WinCount>;
  boards: { title: string; games: number; wins: Record<string, number> }[];
  /** In a served room. */
  scope?: string;
  /** The rest is only for a host. */
  offers_club?: boolean;
  latest?: ScoredGame[];
  has_earlier?: boolean;
  doubts?: NamePair[];
  aliases?: NamePair[];
  seasons?: { name: string }[];
}

interface EngineRequest {
  call: string;
  bytes?: Uint8Array;
  /** All that is stored, in place of what the engine had. */
  shelved?: Map<string, string>;
  [field: string]: unknown;
}

interface EngineReply {
  answer: Answer;
  due: number | null;
  messages: Message[];
  writes: Map<string, string>;
}

/** An element as a view describes it; core/dom.js makes the page match. */
interface View {
  tag: string;
  props: Record<string, any>;
  children: (View | string)[];
}

type Child = View | string | number | false | null | undefined | Child[];

interface Sheet {
  title: string;
  body: Child;
  foot?: Child;
}

interface SheetOptions {
  /** It holds no secret, so it stays open while the game goes on. */
  lasting?: boolean;
  /** Why it is of no more use, once that is so. */
  lapsed?: () => string | false;
  onclose?: () => unknown;
}

/** How one seat of the ring looks. */
interface SeatLook {
  seat: number;
  face?: Child;
  tag?: string;
  badge?: string;
  marks?: Child;
  states?: Record<string, unknown>;
  said?: (string | false)[];
  pressed?: boolean;
  tap?: (() => void) | false;
}
