// Written by scripts/browser_types.py from the service's Structs. Do not edit.

export interface Accuracy {
  sign: string;
  right: number;
  tried: number;
  before: [number, number];
  practice: Record<string, unknown>;
}

export interface Advice {
  sign: string;
  reason: "good" | "mistakes" | "rare";
}

export interface Answer {
  input: string;
  message: string;
  reason: string;
  verdict: "barred" | "near" | "repeat" | "right" | "unreadable" | "wrong";
}

export interface Card {
  id: string;
  box: string;
  title: string;
  line: string;
  most_players: number;
  options: Option[];
  handicaps: Option[];
  lowest_wins: boolean;
  passes_round: boolean;
  offers: ("check" | "kit" | "mark" | "print" | "project" | "series" | "solve")[];
  most_on_a_page: number;
  rulebook_level?: string;
}

export interface Cards {
  games: Card[];
}

export interface Checked {
  answers?: Answer[];
  faults?: Fault[];
  legal?: boolean;
  lines?: Line[];
  points?: number;
  score?: number;
  valid?: boolean;
}

export interface ClosedMessage {
  type: "closed";
  id: string | null;
  error: ErrorDetail;
}

export interface CogitusCogitusPuzzle {
  bag: number[];
  board: string;
  hand: number[];
  limit: number;
  seen?: boolean;
}

export interface CogitusFit {
  tile: number;
  row: number;
  col: number;
  cell: number;
  sum: number;
}

export interface CogitusHint {
  cell: number;
  tile: number;
  message: string;
  plan: number[] | null;
}

export interface CogitusPlayed {
  cell: number;
  tile: number;
}

export interface CogitusReview {
  round: number;
  puzzle: CogitusCogitusPuzzle;
  rules: Record<string, boolean | number | string>;
  seat: number;
  ending: "full" | "playing" | "ready" | "stopped" | "stuck" | "watching";
  score: number;
  left: number[];
  bag: number[];
  steps: CogitusStep[];
  turning_point: CogitusTurningPoint | null;
}

export interface CogitusRun {
  cells: number[];
  sum: number;
}

export interface CogitusStanding {
  bot: boolean;
  status: "full" | "playing" | "ready" | "stopped" | "stuck" | "watching";
  left: boolean;
  laid: number;
  score: number | null;
  board: number[] | null;
}

export interface CogitusStep {
  board: number[];
  hand: number[];
  runs: CogitusRun[];
  chance: number;
  completable: boolean | null;
  played: CogitusPlayed | null;
  resume: CogitusCogitusPuzzle | null;
}

export interface CogitusTurningPoint {
  step: number;
  proven: boolean;
  message: string;
  better: CogitusHint;
}

export interface CogitusView {
  phase: "done" | "over" | "playing" | "ready" | "watching";
  round: number;
  limit: number;
  players: CogitusStanding[];
  board: number[];
  hand: number[];
  bag: number[];
  fits: CogitusFit[];
  runs: CogitusRun[];
  laid: number;
  score: number;
  last: number | null;
  drawn: number[];
  since: number;
  redraws: number;
  allows_help: boolean;
  sets_record: boolean;
  hint: CogitusHint | null;
}

export interface CommandMessage {
  type: "command";
  id: string;
  command: Record<string, unknown>;
  seat: number | null;
  match: number | null;
}

export interface Contents {
  puzzles: Record<string, unknown>[];
  names: string[];
}

export interface Credit {
  played: number[];
  trophies: number[];
  helped: number[];
  seen: number[];
}

export interface Day {
  day: string;
  open: boolean;
  puzzles: Try[];
  streak: Streak;
  week: WeekDay[];
}

export interface DealRequest {
  level?: string | null;
  year?: string | null;
  seed?: number | string | null;
  players?: number;
  rules?: Record<string, unknown> | null;
  kit?: string | null;
}

export interface Dealt {
  board?: string;
  code: string;
  dice?: number[];
  game: string;
  grid?: string;
  hand?: number[];
  level: string;
  limit?: number;
  rules: Record<string, boolean | number | string>;
  signs?: string;
  targets?: number[];
  tiles?: string;
}

export interface Device {
  players: Player[];
  rooms: RecentRoom[];
  public_url: string | null;
}

export interface DiceBoard {
  grid: number[];
  targets: number[];
  fewest: number;
  most: number;
  signs: string;
  touch: "group" | "path" | null;
  neighbours: number[][] | null;
  rules: DiceDiceRules;
  nearest: boolean;
  base: number | null;
  first: number | null;
  spiral: number[] | null;
  hand: number[] | null;
  baits: number[] | null;
  hands: number[][] | null;
  before: number[] | null;
}

export interface DiceDicePuzzle {
  dice?: number[];
  grid: string;
  targets?: number[];
  turns?: string[];
}

export interface DiceDiceRules {
  touch: "group" | "path";
  results: "any" | "whole";
  operations: string;
  "zero-product": boolean;
  sameness: "digits" | "formula" | "steps";
  penalty: number;
  seconds: number;
  goal: number;
  rounds: number;
  "target-digits": number;
  "target-count": number;
}

export interface DiceHint {
  stage: number;
  target: number;
  cells: number[];
  step: string | null;
  text: string | null;
  signs: string | null;
  near: boolean;
}

export interface DiceLineView {
  id: number;
  text: string;
  verdict: string | null;
  reason: string | null;
  message: string | null;
  written: string | null;
  cells: number[];
  apart: number[];
  target: number | null;
  points: number | null;
}

export interface DiceListed {
  cells?: number[];
  effort: number;
  signs?: string;
  steps: string[];
  text: string;
  value: number;
}

export interface DiceMe {
  seat: number;
  status: "done" | "left" | "next-round" | "playing" | "waiting";
  seconds: number;
  started: number | null;
  ends: number | null;
  sheet: DiceLineView[];
  points: number | null;
  hint: DiceHint | null;
  next_at: number | null;
}

export interface DiceReview {
  round: number;
  shake: number;
  turn: number | null;
  puzzle: DiceDicePuzzle | null;
  board: DiceBoard;
  seat: number | null;
  found: number;
  total: number | null;
  summary: string;
  missed: DiceListed[];
  more: number;
  nearest: DiceListed[];
  seats: DiceSeatReview[];
}

export interface DiceSeatReview {
  seat: number;
  played: boolean;
  score: number;
  points: number;
  place: number | null;
  milliseconds: number | null;
  found: number;
  tally: DiceTally[];
  answers: DiceLineView[];
}

export interface DiceSeatView {
  score: number;
  status: "done" | "left" | "next-round" | "playing" | "waiting";
  progress: number;
  place: number | null;
  bot: boolean;
}

export interface DiceTally {
  kind: string;
  count: number;
  points: number;
  label: string;
}

export interface DiceView {
  game: string;
  phase: "deal" | "over" | "play" | "review";
  round: number;
  shake: number;
  turn: number | null;
  rounds: number;
  goal: number;
  practice: boolean;
  hidden: boolean;
  leader: number | null;
  started: number | null;
  ends: number | null;
  hurry: number | null;
  board: DiceBoard | null;
  me: DiceMe | null;
  seats: DiceSeatView[];
  winners: number[] | null;
}

export interface DiceWall {
  board: DiceBoard;
  notes: string[];
  turns: number;
  lines: DiceWallLine[];
  summary: string | null;
  more: boolean;
  enough: boolean;
}

export interface DiceWallLine {
  text: string;
  verdict: string | null;
  message: string | null;
  points: number;
  cells: number[];
  target: number | null;
  signs: string;
  steps: string[];
}

export interface DoneMessage {
  type: "done";
  id: string;
  room: Snapshot;
}

export interface EchecAnswered {
  type: "answered";
  seat: number;
  offer: EchecOffer;
  accept: boolean;
}

export interface EchecBetter {
  grid: EchecGrid;
  changed: number[];
  unlaid: string;
  points: number;
}

export interface EchecDisputed {
  type: "disputed";
  seat: number;
  owner: number;
  line: EchecLine;
}

export interface EchecDrawn {
  type: "drawn";
  at: number;
  count: number;
  caller: number | null;
}

export interface EchecEchecPuzzle {
  card?: number;
  laid?: string[];
  signs: string;
  squares?: number[];
  tiles: string;
}

export interface EchecGrid {
  rows: string[];
  jokers: number[];
}

export interface EchecHintView {
  stage: number;
  message: string;
  tiles: string;
  take_back: number[];
  grid: EchecGrid | null;
}

export interface EchecHouseRules {
  "tiles-each": number;
  seconds: number;
  goal: number;
  rounds: number;
  "round-each": boolean;
  operations: string;
  precedence: string;
  "zero-product": boolean;
  crossword: boolean;
  comparisons: number;
  "comparison-digits": number;
  "bonus-cards": boolean;
  "coloured-squares": boolean;
  swaps: boolean;
  handicap: number;
}

export interface EchecItem {
  label: string;
  points: number;
  working: string;
}

export interface EchecJokerTaken {
  type: "joker-taken";
  seat: number;
  owner: number;
  cell: number;
  face: string;
}

export interface EchecLine {
  cells: number[];
  faces: string;
  reason: "apart" | "barred-sign" | "division-by-zero" | "false" | "leading-zero" | "long-comparison" | "long-number" | "misplaced-sign" | "no-equation" | "no-relation" | "too-few-signs" | "too-many-comparisons" | "true" | "zero-product";
}

export interface EchecNews {
  id: number;
  event: EchecDrawn | EchecJokerTaken | EchecDisputed | EchecAnswered;
  verdict: EchecVerdict | null;
}

export interface EchecOffer {
  id: number;
  by: number;
  to: number;
  give: string;
  take: string;
  at: number;
}

export interface EchecPlayerView {
  bot: string | null;
  playing: boolean;
  left: boolean;
  total: number;
  tiles: string;
  rack: string;
  new: string;
  signs: string;
  grid: EchecGrid;
  stuck: boolean;
  card: number | null;
  handicap: number;
  laid_at: number;
  points: number | null;
}

export interface EchecReview {
  round: number;
  puzzle: EchecEchecPuzzle;
  caller: number | null;
  timed_out: boolean;
  milliseconds: number;
  squares: number[];
  seats: EchecSeatReview[];
  better: EchecBetter | null;
}

export interface EchecSeatReview {
  seat: number;
  grid: EchecGrid;
  lines: EchecVerdict[];
  wrong: number[];
  tally: EchecItem[];
  points: number;
  total: number;
}

export interface EchecTileSet {
  "digit-counts": number[];
  "digit-points": number[];
  jokers: number;
  "joker-points": number;
  "coloured-sign-points": number;
  "white-sign-points": number;
  "bonus-cards": number[];
}

export interface EchecVerdict {
  cells: number[];
  faces: string;
  text: string;
  true: boolean;
  reads: boolean;
  reason: "apart" | "barred-sign" | "division-by-zero" | "false" | "leading-zero" | "long-comparison" | "long-number" | "misplaced-sign" | "no-equation" | "no-relation" | "too-few-signs" | "too-many-comparisons" | "true" | "zero-product";
  message: string;
}

export interface EchecView {
  phase: "over" | "playing" | "review" | "waiting";
  round: number;
  draw: number;
  pile: number;
  me: number | null;
  leader: number | null;
  next_at: number | null;
  practice: boolean;
  rules: EchecHouseRules;
  kit: EchecTileSet;
  started_at: number;
  drawn_at: number;
  ends_at: number | null;
  ended_at: number | null;
  squares: number[];
  players: EchecPlayerView[];
  offers: EchecOffer[];
  news: EchecNews[];
  lines: EchecVerdict[];
  hint: EchecHintView | null;
  caller: number | null;
  winners: number[] | null;
}

export interface Envelope {
  id: string;
  command: Record<string, unknown>;
  seat?: number | null;
  match?: number | null;
}

export interface ErrorDetail {
  code: string;
  message: string;
}

export interface ErrorReply {
  error: ErrorDetail;
}

export interface Fault {
  cells: number[];
  message: string;
}

export type FromDevice = CommandMessage | LookMessage | PingMessage;

export type GameReview = (DiceReview | EchecReview | CogitusReview) & ({ code: string | null });

export type GameView = DiceView | EchecView | CogitusView | null;

export interface Health {
  status: "ok";
}

export interface Imported {
  player: Player;
  added: number;
  known: number;
}

export interface JoinRequest {
  name?: string | null;
  player?: string | null;
  watch?: boolean;
}

export interface KitFile {
  text: string;
}

export interface KitRequest {
  paper?: string;
  kit?: string | null;
  players?: number | null;
}

export interface Line {
  message: string;
  reason: string;
  text: string;
  true: boolean;
}

export interface LookMessage {
  type: "look";
  seat: number | null;
}

export interface Marked {
  mistakes: Mistake[];
  notices: Notice[];
  players: MarkedPlayer[];
  puzzles: MarkedPuzzle[];
}

export interface MarkedAnswer {
  input: string;
  message: string;
  nearest: boolean;
  points: number;
  reason: string;
  row: number | null;
  verdict: "barred" | "near" | "repeat" | "right" | "unreadable" | "wrong";
}

export interface MarkedPlayer {
  answers: MarkedAnswer[];
  bonus: number;
  name: string;
  place: number;
  points: number;
  puzzle: number;
  right: number;
  wrong: number;
}

export interface MarkedPuzzle {
  code: string | null;
  count: number | null;
  found: number;
  game: string;
  grid: string | null;
  label: string | null;
  missed: Solution[];
  nearest: Solution[];
  targets: number[];
}

export interface Mistake {
  count: number;
  kind: string;
  label: string;
  names: string[];
}

export interface MoveRequest {
  cell: number;
  tile: number;
}

export interface NameRequest {
  name: string;
}

export interface Notice {
  kind: string;
  message: string;
  row: number | null;
}

export interface OneTry {
  room: string | null;
  match: string | null;
}

export interface Opened {
  game: string;
  rules: Record<string, boolean | number | string>;
  puzzle: Record<string, unknown>;
  code: string;
}

export interface Option {
  name: string;
  kind: "choice" | "number" | "signs" | "switch";
  default: boolean | number | string;
  label: string;
  help: string | null;
  low: number;
  high: number;
  zero: string | null;
  choices: Record<string, string>;
  always_shown: boolean;
}

export interface PastGame {
  match: string;
  game: string;
  record: string | null;
  score: number;
  milliseconds: number;
  won: boolean;
  finished: number;
  daily: string | null;
}

export interface PastGames {
  games: PastGame[];
}

export interface PingMessage {
  type: "ping";
}

export interface Placement {
  col: number;
  row: number;
  tile: number;
}

export interface Placing {
  name: string;
  score: number;
  won: boolean;
}

export interface PlannedPuzzle {
  code: string;
  game: string;
  label: string;
  level: string | null;
  puzzle: Record<string, unknown>;
}

export interface Player {
  id: string;
  name: string;
}

export interface PongMessage {
  type: "pong";
  now: number;
}

export interface Preset {
  level: "easy" | "hard" | "medium" | "rulebook";
  rules: Record<string, boolean | number | string>;
}

export interface Preview {
  svg: string;
  pages: number;
  notices: string[];
}

export interface Progress {
  player: Player;
  finished: number;
  streak: Streak;
  records: PastGame[];
  accuracy: Accuracy[];
  advice: Advice | null;
  games: PastGame[];
}

export type Projected = { game: string; code: string; seconds: number } & { dice?: DiceWall; cogitus?: CogitusView };

export interface PuzzleCode {
  code: string;
}

export interface PuzzleRequest {
  game: string;
  level?: string | null;
  year?: string | null;
  rules?: Record<string, unknown> | null;
  puzzle?: Record<string, unknown> | null;
  kit?: string | null;
}

export interface RecentRoom {
  code: string;
  game: string;
  open: boolean;
  host: boolean;
  status: "finished" | "lobby" | "playing";
  names: string[];
  updated: number;
}

export interface RedealRequest {
  series: Record<string, unknown>;
  number: number;
  kit?: string | null;
}

export interface RefusedMessage {
  type: "refused";
  id: string | null;
  error: ErrorDetail;
}

export interface RoomMatch {
  match: number;
  game: string;
}

export interface RoomMessage {
  type: "room";
  room: Snapshot;
}

export interface RoomRequest {
  game?: string | null;
  level?: string | null;
  year?: string | null;
  practice?: boolean;
  rules?: Record<string, unknown> | null;
  code?: string | null;
  puzzle?: Record<string, unknown> | null;
  kit?: string | null;
  open?: boolean;
  seats?: SeatRequest[] | null;
}

export interface RoomResults {
  matches: RoomMatch[];
  match: number;
  game: string;
  scores: Placing[];
}

export interface RoomSeat {
  name: string;
  bot: string | null;
  handicap: Record<string, boolean | number | string>;
  in_turn: boolean;
  connected: boolean;
  left: boolean;
  removed: boolean;
}

export interface RoomSetup {
  level: "easy" | "hard" | "medium" | "rulebook";
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | null;
  practice: boolean;
  rules: Record<string, boolean | number | string>;
}

export interface Scores {
  scores: number[];
  winners: number[];
}

export interface SeatRequest {
  player?: string | null;
  name?: string | null;
  bot?: "beginner" | "expert" | "regular" | null;
  handicap?: Record<string, unknown> | null;
}

export interface SeatStanding {
  best: number;
  milliseconds: number;
  previous: number | null;
  beaten: boolean;
  seat: number;
}

export interface SeriesDocument {
  format: string;
  puzzles: PlannedPuzzle[];
  title: string;
  version: number;
  year: string | null;
}

export interface SeriesRequest {
  games?: string[];
  count?: number;
  year?: string | null;
  level?: string | null;
  rules?: Record<string, unknown> | null;
  seed?: number | string | null;
  kit?: string | null;
}

export interface SheetsRequest {
  game?: string | null;
  count?: number | null;
  level?: string | null;
  year?: string | null;
  seed?: number | string | null;
  rules?: Record<string, unknown> | null;
  codes?: string[] | null;
  versions?: number;
  "per-page"?: number;
  names?: string | string[] | null;
  title?: string | null;
  paper?: string;
  key?: boolean;
  kit?: string | null;
}

export interface Snapshot<View = GameView> {
  code: string;
  game: string;
  daily: string | null;
  open: boolean;
  locked: boolean;
  paused: boolean;
  join_url: string | null;
  status: "finished" | "lobby" | "playing";
  match: number;
  version: number;
  setup: RoomSetup;
  seats: RoomSeat[];
  host: boolean;
  stand_in: boolean;
  mine: number[];
  seat: number | null;
  now: number;
  attended: number | null;
  due: number | null;
  view: View;
  outcome: Scores | null;
  credit: Credit | null;
  records: SeatStanding[];
}

export interface Solution {
  cells?: number[];
  steps: string[];
  text: string;
  value: number;
}

export interface Solved {
  completable?: boolean | null;
  completion?: string | null;
  count?: number | null;
  left?: string;
  move?: Placement | null;
  nearest?: Solution[];
  reachable?: boolean;
  rows?: string[];
  solutions?: Solution[];
  targets?: number[];
}

export interface Streak {
  days: number;
  best: number;
}

export interface TicketRequest {
  ticket: string;
}

export type ToDevice = RoomMessage | DoneMessage | RefusedMessage | ClosedMessage | PongMessage;

export interface Try {
  game: string;
  status: "finished" | "new" | "playing";
  score: number | null;
  milliseconds: number | null;
  helped: boolean;
  match: string | null;
}

export interface TryRequest {
  player: string;
}

export interface WallRequest {
  code: string;
  turn?: number;
  calls?: (string | null)[];
  moves?: MoveRequest[];
  hint?: boolean;
}

export interface WeekDay {
  day: string;
  finished: number;
}
