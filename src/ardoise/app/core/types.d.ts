// Written by scripts/browser_types.py from the service's Structs. Do not edit.

export type Accuracy = {
  sign: string;
  right: number;
  tried: number;
  before: [number, number];
  practice: Practice;
};

export type AddBot = {
  type: "add-bot";
  level?: "beginner" | "expert" | "regular";
};

export type Advice = {
  sign: string;
  reason: "good" | "mistakes" | "rare";
};

export type Arrival = {
  name?: string | null;
  year?: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | null;
  settings?: SettingsChange;
  player?: string | null;
};

export type Arrivals = {
  pupils: Arrival[];
};

export type Attend = {
  type: "attend";
  at: number;
};

export type Card = {
  id: string;
  box: string;
  title: string;
  line: string;
  most_players: number;
  options: Option[];
  handicaps: Option[];
  handicap_name?: string;
  first_year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP";
  lowest_wins: boolean;
  passes_round: boolean;
  offers: ("check" | "enigma" | "kit" | "mark" | "print" | "project" | "series" | "solve")[];
  most_on_a_page: number;
  rulebook_level?: string;
};

export type CardOwner = {
  player: string | null;
};

export type CardRequest = {
  card: string;
};

export type Cards = {
  games: Card[];
};

export type CibleArray = {
  type: "array";
  rows: number[];
  columns: number[];
};

export type CibleBoard = {
  grid: number[];
  targets: number[];
  fewest: number;
  most: number;
  signs: string;
  touch: "group" | "path" | null;
  neighbours: number[][] | null;
  rules: CibleDiceRules;
  nearest: boolean;
  base: number | null;
  first: number | null;
  spiral: number[] | null;
  given: string | null;
  hand: number[] | null;
  baits: number[] | null;
  hands: number[][] | null;
  before: number[] | null;
};

export type CibleDeduction = {
  slot: number;
  sign: string;
  die: number;
  method: CibleMethod;
  before: number | null;
  after: number | null;
  others: CibleRuledOut[];
};

export type CibleDiceRules = {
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
  dice: number;
  enigma: boolean;
};

export type CibleEnded = {
  round: number;
  mark: "first" | "found" | "shown";
  calculation: string | null;
};

export type CibleHint = {
  stage: number;
  target: number;
  cells: number[];
  step: string | null;
  text: string | null;
  shown: string | null;
  signs: string | null;
  near: boolean;
  skill: string | null;
  slot: number | null;
  deduction: CibleDeduction | null;
};

export type CibleJumps = {
  type: "jumps";
  start: number;
  jumps: number[];
};

export type CibleLesson = {
  method: string;
  lines: string[];
  picture: CibleTenFrames | CibleJumps | CibleArray | CibleShares;
};

export type CibleLineView = {
  id: number;
  text: string;
  verdict: string | null;
  reason: string | null;
  message: string | null;
  written: string | null;
  shown: string | null;
  cells: number[];
  apart: number[];
  target: number | null;
  points: number | null;
};

export type CibleMe = {
  seat: number;
  status: "done" | "left" | "next-round" | "playing" | "waiting";
  seconds: number;
  started: number | null;
  ends: number | null;
  sheet: CibleLineView[];
  points: number | null;
  hint: CibleHint | null;
  advice: string | null;
  next_at: number | null;
};

export type CibleMethod = 1 | 2 | 3 | 4 | 5;

export type CibleMiss = {
  form: string;
  why: string;
  picture: CibleTenFrames | CibleJumps | CibleArray | CibleShares | null;
};

export type CibleRuledOut = {
  sign: string;
  cause: "dead-end" | "inexact" | "negative" | "too-little" | "too-much";
  total: number;
  against: number;
};

export type CibleSeatView = {
  score: number;
  status: "done" | "left" | "next-round" | "playing" | "waiting";
  progress: number;
  place: number | null;
  bot: boolean;
};

export type CibleShares = {
  type: "shares";
  whole: number;
  parts: number;
};

export type CibleTenFrames = {
  type: "ten-frames";
  groups: number[];
  taken: number;
};

export type CibleView = {
  game: string;
  phase: "deal" | "over" | "play" | "review";
  round: number;
  shake: number;
  turn: number | null;
  rounds: number;
  goal: number;
  practice: boolean;
  allows_hints: boolean;
  hidden: boolean;
  leader: number | null;
  started: number | null;
  ends: number | null;
  hurry: number | null;
  may_cut_short: boolean;
  board: CibleBoard | null;
  me: CibleMe | null;
  seats: CibleSeatView[];
  winners: number[] | null;
  title: string | null;
  written: boolean;
  ended: CibleEnded[];
  miss: CibleMiss | null;
  lesson: CibleLesson | null;
};

export type ClassChange = {
  name?: string;
  site?: string | null;
};

export type ClassDevice = {
  id: string;
  role: "tablet" | "teacher";
  label: string;
  created: number;
  seen: number;
  this: boolean;
};

export type ClassGrid = {
  pupils: GridRow[];
  skills: GridColumn[];
  go_over: string[];
  slips: CommonSlip[];
  levels: string[];
  rule: string;
};

export type ClassListRequest = {
  text?: string;
  file?: string | null;
  corrections?: Record<string, unknown> | null;
};

export type ClassRequest = {
  name: string;
  pupils?: Arrival[];
  label?: string;
};

export type ClassRoom = {
  code: string;
  game: string;
  class_id: string;
};

export type ClosedMessage = {
  type: "closed";
  id: string | null;
  error: ErrorDetail;
};

export type CoachScore = {
  score: number | null;
};

export type CogitusAdvised = {
  row: number;
  col: number;
  tile: number;
};

export type CogitusAskHint = {
  type: "hint";
};

export type CogitusChecked = {
  legal: boolean;
  score: number;
  faults: CogitusFault[];
  laid: number;
  left: number[];
  runs: CogitusRun[];
  fits: CogitusFit[];
  board: string;
  limit: number;
  solved: boolean | null;
};

export type CogitusCogitusPuzzle = {
  bag: number[];
  board: string;
  hand: number[];
  limit: number;
  seen?: boolean;
};

export type CogitusCommand = CogitusLay | CogitusUndo | CogitusAskHint | CogitusStop | CogitusReady | CogitusNext;

export type CogitusDeduced = {
  row: number;
  col: number;
  tile: number;
  message: string;
  crossed: number[];
  ringed: number | null;
};

export type CogitusFault = {
  code: string;
  message: string;
  cells: number[];
};

export type CogitusFit = {
  tile: number;
  row: number;
  col: number;
  cell: number;
  sum: number;
};

export type CogitusHint = {
  cell: number;
  tile: number;
  message: string;
  plan: number[] | null;
  crossed: number[];
  ringed: number | null;
  takes_back: boolean;
};

export type CogitusLay = {
  type: "lay";
  row: number;
  col: number;
  tile: number;
};

export type CogitusNext = {
  type: "next";
  round: number;
};

export type CogitusPlayed = {
  cell: number;
  tile: number;
};

export type CogitusReady = {
  type: "ready";
};

export type CogitusReasoned = {
  board: number[];
  hand: number[];
  runs: CogitusRun[];
  hint: CogitusHint | null;
};

export type CogitusReview = {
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
  reasoning: CogitusReasoned[];
};

export type CogitusRun = {
  cells: number[];
  sum: number;
};

export type CogitusSolved = {
  move: CogitusAdvised | null;
  completable: boolean | null;
  completion: string | null;
  chance: number;
  message: string;
  score: number;
  board: string;
  limit: number;
  count: number | null;
  steps: CogitusDeduced[];
};

export type CogitusStanding = {
  bot: boolean;
  status: "full" | "playing" | "ready" | "stopped" | "stuck" | "watching";
  left: boolean;
  laid: number;
  score: number | null;
  board: number[] | null;
};

export type CogitusStep = {
  board: number[];
  hand: number[];
  runs: CogitusRun[];
  chance: number;
  completable: boolean | null;
  played: CogitusPlayed | null;
  resume: CogitusCogitusPuzzle | null;
};

export type CogitusStop = {
  type: "stop";
};

export type CogitusTurningPoint = {
  step: number;
  proven: boolean;
  message: string;
  better: CogitusHint;
  code: string;
};

export type CogitusUndo = {
  type: "undo";
  cell?: number | null;
};

export type CogitusView = {
  phase: "done" | "over" | "playing" | "ready" | "watching";
  round: number;
  limit: number;
  enigma: boolean;
  players: CogitusStanding[];
  board: number[];
  hand: number[];
  bag: number[];
  fits: CogitusFit[];
  runs: CogitusRun[];
  laid: number;
  score: number;
  last: number | null;
  own: number[];
  drawn: number[];
  since: number;
  redraws: number;
  allows_help: boolean;
  sets_record: boolean;
  hint: CogitusHint | null;
};

export type CommandMessage = {
  type: "command";
  id: string;
  command: Record<string, unknown>;
  seat: number | null;
  match: number | null;
};

export type CommonMistake = {
  kind: string;
  label: string;
  count: number;
  names: string[];
  examples: MistakeExample[];
};

export type CommonSlip = {
  kind: "borrow" | "carry" | "neighbour" | "off-by-one" | "other-fact" | "sign" | "swapped" | "units-reversed" | "zero";
  name: string;
  times: number;
  pupils: string[];
  example: FactSlip;
};

export type Contents = {
  puzzles: Dealt[];
  names: string[];
};

export type Cover = {
  id: string;
  title: string;
  game: string;
  badge: string | null;
  day: string | null;
  count: number;
};

export type Credit = {
  played: number[];
  trophies: number[];
  helped: number[];
  seen: number[];
};

export type Day = {
  day: string;
  open: boolean;
  playable: boolean;
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | null;
  puzzles: Try[];
  enigmas: Try[];
  order: string[];
  favourites: number;
  streak: Streak;
  week: WeekDay[];
  month: WeekDay[];
};

export type DealRequest = {
  level?: string | null;
  year?: string | null;
  seed?: number | string | null;
  players?: number;
  rules?: Record<string, unknown> | null;
  skill?: string | null;
  enigma?: boolean;
  kit?: string | null;
};

export type Dealt = {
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
};

export type Device = {
  players: DevicePlayer[];
  classes: DeviceClass[];
  rooms: RecentRoom[];
  class_rooms: ClassRoom[];
  public_url: string | null;
};

export type DeviceChange = {
  role?: "tablet";
  label?: string;
};

export type DeviceClass = {
  id: string;
  name: string;
  role: "tablet" | "teacher";
};

export type DevicePlayer = {
  id: string;
  name: string;
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | null;
  settings: Settings;
  class_id: string | null;
  label: string;
  may: ("manage" | "play" | "read")[];
};

export type DiceAnswer = {
  type: "answer";
  round: number;
  text: string;
  cells?: number[];
};

export type DiceAskHint = {
  type: "hint";
  round: number;
  signs?: string;
};

export type DiceBegin = {
  type: "begin";
  round: number;
};

export type DiceBoard = {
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
  given: string | null;
  hand: number[] | null;
  baits: number[] | null;
  hands: number[][] | null;
  before: number[] | null;
};

export type DiceChecked = {
  answers: DiceJudged[];
  points: number;
};

export type DiceCommand = DiceAnswer | DiceStrike | DiceDone | DiceBegin | DiceAskHint | DiceNext;

export type DiceDeduction = {
  slot: number;
  sign: string;
  die: number;
  method: DiceMethod;
  before: number | null;
  after: number | null;
  others: DiceRuledOut[];
};

export type DiceDicePuzzle = {
  dice?: number[];
  grid: string;
  rules?: Record<string, boolean | number | string>;
  signs?: string;
  targets?: number[];
  turns?: string[];
};

export type DiceDiceRules = {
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
  dice: number;
  enigma: boolean;
};

export type DiceDone = {
  type: "done";
  round: number;
};

export type DiceHint = {
  stage: number;
  target: number;
  cells: number[];
  step: string | null;
  text: string | null;
  shown: string | null;
  signs: string | null;
  near: boolean;
  skill: string | null;
  slot: number | null;
  deduction: DiceDeduction | null;
};

export type DiceJudged = {
  input: string;
  verdict: string;
  reason: string;
  message: string;
  points: number;
  form: string | null;
  shown?: string;
  value: number | string | null;
  target: number | null;
  cells: number[];
  apart: number[];
  place: number[] | null;
};

export type DiceLineView = {
  id: number;
  text: string;
  verdict: string | null;
  reason: string | null;
  message: string | null;
  written: string | null;
  shown: string | null;
  cells: number[];
  apart: number[];
  target: number | null;
  points: number | null;
};

export type DiceListed = {
  cells?: number[];
  effort: number;
  shown?: string;
  signs?: string;
  steps: string[];
  text: string;
  value: number;
};

export type DiceMe = {
  seat: number;
  status: "done" | "left" | "next-round" | "playing" | "waiting";
  seconds: number;
  started: number | null;
  ends: number | null;
  sheet: DiceLineView[];
  points: number | null;
  hint: DiceHint | null;
  advice: string | null;
  next_at: number | null;
};

export type DiceMethod = 1 | 2 | 3 | 4 | 5;

export type DiceNext = {
  type: "next";
  round: number;
};

export type DiceReview = {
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
};

export type DiceRuledOut = {
  sign: string;
  cause: "dead-end" | "inexact" | "negative" | "too-little" | "too-much";
  total: number;
  against: number;
};

export type DiceSeatReview = {
  seat: number;
  played: boolean;
  score: number;
  points: number;
  place: number | null;
  milliseconds: number | null;
  found: number;
  tally: DiceTallyRow[];
  answers: DiceLineView[];
};

export type DiceSeatView = {
  score: number;
  status: "done" | "left" | "next-round" | "playing" | "waiting";
  progress: number;
  place: number | null;
  bot: boolean;
};

export type DiceSolved = {
  certain?: boolean;
  count?: number | null;
  length?: number;
  nearest?: DiceListed[];
  reachable?: boolean;
  solutions?: DiceListed[];
  targets?: number[];
};

export type DiceStrike = {
  type: "strike";
  round: number;
  answer: number;
};

export type DiceTallyRow = {
  kind: string;
  count: number;
  points: number;
  label: string;
};

export type DiceView = {
  game: string;
  phase: "deal" | "over" | "play" | "review";
  round: number;
  shake: number;
  turn: number | null;
  rounds: number;
  goal: number;
  practice: boolean;
  allows_hints: boolean;
  hidden: boolean;
  leader: number | null;
  started: number | null;
  ends: number | null;
  hurry: number | null;
  may_cut_short: boolean;
  board: DiceBoard | null;
  me: DiceMe | null;
  seats: DiceSeatView[];
  winners: number[] | null;
};

export type DiceWall = {
  board: DiceBoard;
  notes: string[];
  turns: number;
  lines: DiceWallLine[];
  summary: string | null;
  more: boolean;
  enough: boolean;
};

export type DiceWallLine = {
  text: string;
  verdict: string | null;
  message: string | null;
  points: number;
  cells: number[];
  target: number | null;
  signs: string;
  steps: string[];
  slot: number | null;
};

export type DoneMessage = {
  type: "done";
  id: string;
  room: Snapshot;
};

export type EchecAnswerSwap = {
  type: "answer";
  round: number;
  offer: number;
  accept: boolean;
};

export type EchecAnswered = {
  type: "answered";
  seat: number;
  offer: EchecOffer;
  accept: boolean;
};

export type EchecAskHint = {
  type: "hint";
  round: number;
};

export type EchecBetter = {
  grid: EchecGrid;
  changed: number[];
  unlaid: string;
  points: number;
};

export type EchecCall = {
  type: "call";
  round: number;
  draw: number;
};

export type EchecChecked = {
  valid: boolean;
  rows: string[];
  grid: EchecGrid;
  lines: EchecVerdict[];
  faults: EchecFault[];
  points: number;
  tally: EchecTallyRow[];
  unlaid: string;
  wrong: number[];
  doubts: EchecDoubt[];
  kit: EchecTileSet;
};

export type EchecCommand = EchecLay | EchecCall | EchecStuck | EchecTakeJoker | EchecDispute | EchecOfferSwap | EchecAnswerSwap | EchecAskHint | EchecNext;

export type EchecDispute = {
  type: "dispute";
  round: number;
  owner: number;
  cell: number;
  faces: string;
};

export type EchecDisputed = {
  type: "disputed";
  seat: number;
  owner: number;
  line: EchecLine;
};

export type EchecDoubt = {
  reason: string;
  message: string;
};

export type EchecDrawn = {
  type: "drawn";
  at: number;
  count: number;
  caller: number | null;
};

export type EchecEchecPuzzle = {
  card?: number;
  laid?: string[];
  signs: string;
  squares?: number[];
  tiles: string;
};

export type EchecFault = {
  reason: string;
  message: string;
  cells: number[];
};

export type EchecGrid = {
  rows?: string[];
  jokers?: number[];
};

export type EchecHintView = {
  stage: number;
  message: string;
  tiles: string;
  take_back: number[];
  grid: EchecGrid | null;
};

export type EchecHouseRules = {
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
  "both-sides": boolean;
  swaps: boolean;
  handicap: number;
};

export type EchecJokerTaken = {
  type: "joker-taken";
  seat: number;
  owner: number;
  cell: number;
  face: string;
};

export type EchecLay = {
  type: "lay";
  round: number;
  grid: EchecGrid;
};

export type EchecLine = {
  cells: number[];
  faces: string;
  reason: "apart" | "bare-side" | "barred-sign" | "division-by-zero" | "false" | "leading-zero" | "long-comparison" | "long-number" | "misplaced-sign" | "no-equation" | "no-relation" | "too-few-signs" | "too-many-comparisons" | "true" | "zero-product";
};

export type EchecNews = {
  id: number;
  event: EchecDrawn | EchecJokerTaken | EchecDisputed | EchecAnswered;
  verdict: EchecVerdict | null;
};

export type EchecNext = {
  type: "next";
  round: number;
};

export type EchecOffer = {
  id: number;
  by: number;
  to: number;
  give: string;
  take: string;
  at: number;
};

export type EchecOfferSwap = {
  type: "offer";
  round: number;
  to: number;
  give: string;
  take: string;
};

export type EchecPicture = {
  kind: "board" | "path" | "rack" | "tray";
  faces: string[];
  columns: number;
  caption: string | null;
  lit: number[];
  faulty: number[];
  goals: number[];
  faint: number[];
  marked: number[];
  notes: Record<string, string>;
  path: number[];
  signs: string;
  given: number[];
};

export type EchecPlayerView = {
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
};

export type EchecReview = {
  round: number;
  puzzle: EchecEchecPuzzle;
  caller: number | null;
  timed_out: boolean;
  milliseconds: number;
  squares: number[];
  seats: EchecSeatReview[];
  better: EchecBetter | null;
};

export type EchecSeatReview = {
  seat: number;
  grid: EchecGrid;
  lines: EchecVerdict[];
  wrong: number[];
  tally: EchecTallyRow[];
  points: number;
  total: number;
};

export type EchecSolved = {
  rows: string[];
  left: string;
  points: number;
  grid: EchecGrid;
  lines: EchecVerdict[];
  changed: number[];
  taken_back: EchecVerdict[];
  rebuilt: EchecBetter | null;
  doubts: EchecDoubt[];
};

export type EchecStuck = {
  type: "stuck";
  round: number;
  draw: number;
  stuck?: boolean;
};

export type EchecTakeJoker = {
  type: "take-joker";
  round: number;
  owner: number;
  cell: number;
  face: string;
};

export type EchecTallyRow = {
  label: string;
  points: number;
  working: string;
};

export type EchecTileSet = {
  "digit-counts": number[];
  "digit-points": number[];
  jokers: number;
  "joker-points": number;
  "coloured-sign-points": number;
  "white-sign-points": number;
  "bonus-cards": number[];
};

export type EchecVerdict = {
  cells: number[];
  faces: string;
  text: string;
  true: boolean;
  reads: boolean;
  reason: "apart" | "bare-side" | "barred-sign" | "division-by-zero" | "false" | "leading-zero" | "long-comparison" | "long-number" | "misplaced-sign" | "no-equation" | "no-relation" | "too-few-signs" | "too-many-comparisons" | "true" | "zero-product";
  message: string;
};

export type EchecView = {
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
};

export type EchecWall = {
  instruction: string;
  notes: string[];
  rack: EchecPicture;
  grid: EchecPicture | null;
  digits: number;
  best: number;
  lines: EchecWallLine[];
  summary: string | null;
  more: boolean;
  enough: boolean;
};

export type EchecWallLine = {
  text: string;
  verdict: string | null;
  message: string | null;
  points: number;
  cells: number[];
};

export type Envelope = {
  id: string;
  command: Record<string, unknown>;
  seat?: number | null;
  match?: number | null;
};

export type ErrorDetail = {
  code: string;
  message: string;
};

export type ErrorReply = {
  error: ErrorDetail;
};

export type Fact = [number, "*" | "+" | "-" | "/", number];

export type FactMastery = {
  fact: Fact;
  text: string;
  value: number;
  mastery: "begun" | "known" | "new" | "practise";
};

export type FactSlip = {
  fact: string;
  said: number;
  times: number;
};

export type FactTable = {
  sign: "*" | "+" | "-" | "/";
  numbers: number[];
  rows: FactMastery[][];
};

export type FamilyReport = {
  id: string;
  name: string;
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | null;
  lines: ReportLine[];
};

export type FamilyReports = {
  pupils: FamilyReport[];
  levels: string[];
  rule: string;
};

export type FromDevice = CommandMessage | LookMessage | PingMessage;

export type GameChecked = DiceChecked | EchecChecked | CogitusChecked;

export type GameReview = (DiceReview | EchecReview | CogitusReview) & ({ code: string | null });

export type GameSolved = DiceSolved | EchecSolved | CogitusSolved;

export type GameView = DiceView | EchecView | CogitusView | CibleView | null;

export type GameWall = { game: string; code: string; seconds: number } & { dice?: DiceWall; echec?: EchecWall; cogitus?: CogitusView };

export type GridColumn = {
  id: string;
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP";
  title: string;
  badge: string;
  has_practice: boolean;
  behind: string[];
  slip: FactSlip | null;
};

export type GridRow = {
  id: string;
  name: string;
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | null;
  cells: Record<string, SkillCell>;
  chosen: Record<string, 0 | 1 | 2 | 3 | 4>;
};

export type Handicap = {
  type: "handicap";
  seat: number;
  handicap: Record<string, unknown>;
};

export type Health = {
  status: "ok";
};

export type HomeCard = {
  card: string;
  player?: string | null;
};

export type Imported = {
  player: Player;
  added: number;
  known: number;
};

export type ImportedClass = {
  id: string;
  name: string;
  key: string | null;
  pupils: string[];
  arrived: number;
  new_cards: number;
  added: number;
};

export type JoinRequest = {
  name?: string | null;
  player?: string | null;
  watch?: boolean;
};

export type KeptSheet = {
  id: string;
  at: number;
  game: string;
  pupils: number;
  answers: number;
};

export type KeptSheets = {
  sheets: KeptSheet[];
};

export type KeyPage = {
  key: string;
  paper?: "a4" | "letter";
};

export type KeyRequest = {
  key: string;
  role?: "tablet" | "teacher";
  label?: string;
};

export type KitFile = {
  text: string;
};

export type KitRequest = {
  paper?: string;
  kit?: string | null;
  players?: number | null;
};

export type Leave = {
  type: "leave";
};

export type LevelChoice = {
  skill: string;
  level: 0 | 1 | 2 | 3 | 4 | null;
};

export type Library = {
  series: ListedSeries[];
};

export type LinkText = {
  text: string;
};

export type Linked = {
  id: string | null;
};

export type ListedPupil = {
  id: string;
  name: string;
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | null;
  settings: Settings;
  class_id: string;
  label: string;
  card: string;
  answers: number;
};

export type ListedSeries = {
  id: string;
  title: string;
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | null;
  games: string[];
  count: number;
  updated: number;
};

export type ListedSkill = {
  cible: boolean;
  id: string;
  title: string;
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP";
};

export type ListedWork = {
  id: string;
  title: string;
  game: string;
  badge: string | null;
  day: string | null;
  count: number;
  audience: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | "class" | null;
  period: number | null;
  created: number;
  pupils: string[];
  missing: string[];
};

export type Lock = {
  type: "lock";
  locked?: boolean;
};

export type LookMessage = {
  type: "look";
  seat: number | null;
};

export type MarkedPaper = {
  name: string;
  points: number;
  bonus: number;
  place: number;
  right: number;
  wrong: number;
  puzzle: number;
  bot: boolean;
  answers: ScoredAnswer[];
};

export type MarksRequest = {
  marking: Record<string, unknown>;
  told?: ToldName[];
  drop?: string[];
};

export type MatchedName = {
  name: string;
  rows: number[];
  absent: boolean;
  answers: number;
  pupil: string | null;
  how: "guess" | "name" | "namesakes" | "stranger" | "told";
};

export type Matching = {
  names: MatchedName[];
  missing: string[];
  earlier: string[];
};

export type MistakeExample = {
  input: string;
  count: number;
  message: string;
};

export type MoveRequest = {
  cell: number;
  tile: number;
};

export type MoveUp = {
  pupils: Record<string, "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP">;
  name?: string | null;
};

export type Namesakes = {
  name: string;
  rows: number[];
  pupils: number;
};

export type NewClass = {
  id: string;
  name: string;
  site: string | null;
  created: number;
  used: number;
  pupils: ListedPupil[];
  devices: ClassDevice[];
  key: string;
};

export type NewKey = {
  key: string;
};

export type NewPlayer = {
  name: string;
  year?: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | null;
  settings?: SettingsChange;
};

export type Next = {
  type: "next";
  round: number;
};

export type Notice = {
  kind: string;
  message: string;
  row: number | null;
};

export type OneTry = {
  room: string | null;
  match: string | null;
};

export type Opened = {
  game: string;
  rules: Record<string, boolean | number | string>;
  puzzle: Record<string, unknown>;
  code: string;
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | null;
};

export type OpenedLink = {
  kind: "hand-in" | "work";
  text: string;
  work: Cover[];
  class_is_here: boolean;
  takers: string[];
};

export type Option = {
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
};

export type OwnHandIn = {
  title: string;
  answers: Sendable;
};

export type OwnList = {
  work: OwnWork[];
};

export type OwnWork = {
  id: string;
  title: string;
  game: string;
  badge: string | null;
  day: string | null;
  count: number;
  urgency: "finished" | "late" | "open" | "today";
  reached: number;
  by_link: boolean;
};

export type PastGame = {
  match: string;
  game: string;
  record: string | null;
  score: number;
  milliseconds: number;
  won: boolean;
  finished: number;
  daily: string | null;
  enigma: boolean;
};

export type PastGames = {
  games: PastGame[];
};

export type Pause = {
  type: "pause";
};

export type PeriodRequest = {
  audience?: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | "class";
  pupils?: string[] | null;
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP";
  period: number;
  start: string;
  wednesdays?: boolean;
};

export type Periods = {
  years: Record<string, string[][]>;
};

export type PingMessage = {
  type: "ping";
};

export type PlannedPuzzle = {
  code: string;
  game: string;
  label: string;
  level: string | null;
  puzzle: Record<string, unknown>;
};

export type Player = {
  id: string;
  name: string;
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | null;
  settings: Settings;
};

export type PlayerChange = {
  name?: string;
  year?: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | null;
  settings?: SettingsChange;
};

export type PongMessage = {
  type: "pong";
  now: number;
};

export type Practice = {
  game: string;
  level: string;
  practice: boolean;
  rules: Record<string, boolean | number | string>;
};

export type PracticeRequest = {
  skill?: string | null;
  fact?: Fact | null;
};

export type Preset = {
  level: "easy" | "hard" | "medium" | "rulebook";
  rules: Record<string, boolean | number | string>;
};

export type Preview = {
  svg: string;
  pages: number;
  notices: string[];
};

export type Progress = {
  player: Player;
  finished: number;
  streak: Streak;
  records: PastGame[];
  accuracy: Accuracy[];
  advice: Advice | null;
  games: PastGame[];
  answers: number;
  skills: SkillMastery[];
  tables: FactTable[];
  missed: FactMastery[];
  scores: ScoreSeries[];
};

export type Pupil = {
  id: string;
  name: string;
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | null;
  settings: Settings;
  class_id: string;
  label: string;
  card: string;
};

export type PupilMark = {
  name: string;
  version: string | null;
  year: string | null;
  absent: boolean;
  bot: boolean;
  puzzles: PuzzleMark[];
  bonus: number;
  total: number | null;
};

export type PupilWeek = {
  monday: string;
  all: SkillCell;
  cells: Record<string, SkillCell>;
};

export type PupilWeeks = {
  pupil: GridRow;
  skills: SkillHeading[];
  weeks: PupilWeek[];
  levels: string[];
  rule: string;
};

export type PuzzleCode = {
  code: string;
};

export type PuzzleDone = {
  mark: "first" | "found" | "missed" | "to-do";
  answers: WorkAnswer[];
};

export type PuzzleFindings = {
  game: string;
  code: string | null;
  label: string | null;
  grid: string | null;
  targets: number[];
  dice: number[];
  count: number | null;
  found: number;
  summary: string;
  missed: Solution[];
  more: number;
  nearest: Solution[];
  signs: string | null;
};

export type PuzzleMark = {
  number: number;
  player: number;
  points: number;
};

export type PuzzleRequest = {
  game: string;
  level?: string | null;
  year?: string | null;
  rules?: Record<string, unknown> | null;
  skill?: string | null;
  enigma?: boolean;
  puzzle?: Record<string, unknown> | null;
  kit?: string | null;
};

export type RankedScore = {
  name: string;
  score: number;
  won: boolean;
};

export type ReadColumn = {
  letter: string;
  heading: string;
  role: "answer" | "code" | "dice" | "ignored" | "name" | "number" | "version" | "year";
  puzzle: number | null;
};

export type ReadPupil = {
  name: string;
  year: string | null;
  rows: number[];
  absent: boolean;
};

export type ReadRow = {
  number: number;
  role: "absent" | "header" | "ignored" | "pupil";
  cells: string[];
};

export type ReadTable = {
  encoding: string | null;
  tab: string;
  tabs: string[];
  layout: "blocks" | "cells" | "columns" | "rows";
  columns: ReadColumn[];
  rows: ReadRow[];
  more: number;
  pupils: ReadPupil[];
  namesakes: Namesakes[];
  notices: Notice[];
  fault: string | null;
};

export type Receipt = {
  status: "counted" | "known" | "refused";
  text: string;
  class_id: string | null;
  work: string | null;
  title: string | null;
  pupil: string | null;
  code: string | null;
  message: string | null;
};

export type Receipts = {
  receipts: Receipt[];
};

export type RecentRoom = {
  code: string;
  game: string;
  open: boolean;
  host: boolean;
  status: "finished" | "lobby" | "playing";
  names: string[];
  players: string[];
  updated: number;
  part_of: string | null;
};

export type RecordedAnswer = {
  at: number;
  game: string;
  origin: "game" | "path" | "sheet" | "work";
  text: string;
  target: number | null;
  right: boolean;
  first_try: boolean;
  hinted: boolean;
  slip: string | null;
};

export type RecordedAnswers = {
  answers: RecordedAnswer[];
  has_more: boolean;
};

export type RedealRequest = {
  series: Record<string, unknown>;
  number: number;
  kit?: string | null;
};

export type RefusedMessage = {
  type: "refused";
  id: string | null;
  error: ErrorDetail;
};

export type Rematch = {
  type: "rematch";
  game?: string | null;
  level?: "easy" | "hard" | "medium" | "rulebook" | null;
  year?: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | null;
  practice?: boolean | null;
  rules?: Record<string, unknown> | null;
  code?: string | null;
  lobby?: boolean;
};

export type Remove = {
  type: "remove";
  seat: number;
};

export type Report = {
  pupils: PupilMark[];
  players: MarkedPaper[];
  puzzles: PuzzleFindings[];
  mistakes: CommonMistake[];
  notices: Notice[];
  about_bonus: string | null;
  reading?: ReadTable;
  round?: number;
  rounds?: number;
};

export type ReportLine = {
  id: string;
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP";
  title: string;
  badge: string;
  has_practice: boolean;
  cell: SkillCell;
  chosen: 0 | 1 | 2 | 3 | 4 | null;
  level: 0 | 1 | 2 | 3 | 4;
};

export type Resume = {
  type: "resume";
};

export type RoomCommand = Start | Pause | Resume | Attend | Leave | Lock | Remove | AddBot | Handicap | Next | Rematch;

export type RoomMatch = {
  match: number;
  game: string;
};

export type RoomMessage = {
  type: "room";
  room: Snapshot;
};

export type RoomRequest = {
  game?: string | null;
  level?: string | null;
  year?: string | null;
  practice?: boolean;
  rules?: Record<string, unknown> | null;
  code?: string | null;
  puzzle?: Record<string, unknown> | null;
  kit?: string | null;
  open?: boolean;
  class_id?: string | null;
  seats?: SeatRequest[] | null;
};

export type RoomResults = {
  matches: RoomMatch[];
  match: number;
  game: string;
  scores: RankedScore[];
};

export type RoomSeat = {
  name: string;
  bot: string | null;
  handicap: Record<string, boolean | number | string>;
  in_turn: boolean;
  connected: boolean;
  left: boolean;
  removed: boolean;
};

export type RoomSetup = {
  level: "easy" | "hard" | "medium" | "rulebook";
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | null;
  practice: boolean;
  rules: Record<string, boolean | number | string>;
};

export type ScoreSeries = {
  game: string;
  games: PastGame[];
};

export type ScoredAnswer = {
  input: string;
  verdict: string;
  reason: string;
  message: string;
  points: number;
  form: string | null;
  shown?: string;
  value: number | string | null;
  target: number | null;
  cells: number[];
  apart: number[];
  place: number[] | null;
  nearest: boolean;
  row: number | null;
};

export type Scores = {
  scores: number[];
  winners: number[];
};

export type SeatRequest = {
  player?: string | null;
  name?: string | null;
  bot?: "beginner" | "expert" | "regular" | null;
  handicap?: Record<string, unknown> | null;
};

export type SeatStanding = {
  best: number;
  milliseconds: number;
  previous: number | null;
  beaten: boolean;
  seat: number;
};

export type Sendable = {
  text: string;
  link: string | null;
  qr: string | null;
  site: string | null;
};

export type SeriesDocument = {
  format: string;
  puzzles: PlannedPuzzle[];
  title: string;
  version: number;
  year: string | null;
};

export type SeriesRequest = {
  games?: string[];
  count?: number;
  year?: string | null;
  level?: string | null;
  rules?: Record<string, unknown> | null;
  skill?: string | null;
  enigma?: boolean;
  seed?: number | string | null;
  kit?: string | null;
};

export type Settings = {
  spoken: boolean;
  dots: boolean;
  no_timer: boolean;
};

export type SettingsChange = {
  spoken?: boolean;
  dots?: boolean;
  no_timer?: boolean;
};

export type SheetsRequest = {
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
  pupils?: string[] | null;
  headings?: string[] | null;
  skill?: string | null;
  kit?: string | null;
};

export type SkillCell = {
  right: number;
  tried: number;
  level: 0 | 1 | 2 | 3 | 4;
};

export type SkillHeading = {
  id: string;
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP";
  title: string;
  badge: string;
  has_practice: boolean;
};

export type SkillMastery = {
  id: string;
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP";
  title: string;
  badge: string;
  right: number;
  tried: number;
  mastery: "begun" | "known" | "new" | "practise";
  has_practice: boolean;
};

export type Skills = {
  skills: ListedSkill[];
};

export type Snapshot<View = GameView> = {
  code: string;
  game: string;
  daily: string | null;
  part_of: string | null;
  class_id: string | null;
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
};

export type Solution = {
  text: string;
  value: number;
  steps: string[];
  effort: number;
  shown?: string;
  cells?: number[];
};

export type Spiral = {
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP";
  stones: Stone[];
  next: Stone;
  stars: number;
};

export type StageRequest = {
  player: string;
};

export type StageRoom = {
  room: string;
};

export type StageSoFar = {
  stone: Stone;
  aim: number;
  short: boolean;
  right: number;
  unaided: number;
  stars: number;
  finest: string[];
  following: Stone | null;
};

export type Start = {
  type: "start";
};

export type Stone = {
  year: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP";
  number: number;
  kind: "match" | "puzzles" | "round";
  game: string;
  title: string;
  line: string;
  badge: string | null;
  stars: number;
  open: boolean;
  begun: boolean;
};

export type Streak = {
  days: number;
  best: number;
};

export type TicketRequest = {
  ticket: string;
};

export type ToDevice = RoomMessage | DoneMessage | RefusedMessage | ClosedMessage | PongMessage;

export type ToldName = {
  name: number;
  pupil: string | null;
};

export type Try = {
  id: string;
  game: string;
  enigma: boolean;
  level: "easy" | "hard" | "medium" | "rulebook" | null;
  status: "finished" | "new" | "playing";
  score: number | null;
  milliseconds: number | null;
  helped: boolean;
  solved: boolean;
  late: boolean;
  match: string | null;
  code: string | null;
};

export type TryRequest = {
  player: string;
  today?: string | null;
};

export type WallRequest = {
  code: string;
  year?: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | null;
  turn?: number;
  calls?: (string | null)[];
  moves?: MoveRequest[];
  hint?: boolean;
};

export type WeekDay = {
  day: string;
  finished: number;
  in_streak: boolean;
};

export type WholeClass = {
  id: string;
  name: string;
  site: string | null;
  created: number;
  used: number;
  pupils: ListedPupil[];
  devices: ClassDevice[];
};

export type WholeWork = {
  id: string;
  title: string;
  game: string;
  badge: string | null;
  day: string | null;
  count: number;
  audience: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | "class" | null;
  period: number | null;
  created: number;
  pupils: string[];
  missing: string[];
  puzzles: WorkPuzzle[];
  done: Record<string, PuzzleDone[]>;
};

export type WifiPosition = {
  offered: boolean;
  on: boolean;
};

export type WifiRequest = {
  on: boolean;
};

export type WorkAnswer = {
  text: string;
  right: boolean;
  hinted: boolean;
};

export type WorkList = {
  work: ListedWork[];
};

export type WorkPuzzle = {
  code: string;
  game: string;
  puzzle: Record<string, unknown>;
};

export type WorkRequest = {
  audience?: "5e" | "6e" | "CE1" | "CE2" | "CM1" | "CM2" | "CP" | "class";
  pupils?: string[] | null;
  skill?: string | null;
  level?: "easy" | "hard" | "medium" | "rulebook" | null;
  series?: string | null;
  day?: string | null;
};

export type WorkRoom = {
  room: string | null;
};

export type WorkSoFar = {
  id: string;
  title: string;
  game: string;
  badge: string | null;
  day: string | null;
  count: number;
  player: string;
  marks: ("first" | "found" | "missed" | "to-do")[];
  finished: boolean;
  by_link: boolean;
};

type Query = "" | `?${string}`;

export type ReplyTo<Request extends string> =
  Request extends `GET /api/classes/${string}/pupils/${string}/answers${Query}` ? RecordedAnswers :
  Request extends `POST /api/classes/${string}/pupils/${string}/card${Query}` ? Pupil :
  Request extends `GET /api/classes/${string}/pupils/${string}/weeks${Query}` ? PupilWeeks :
  Request extends `GET /api/classes/${string}/work/${string}/link${Query}` ? Sendable :
  Request extends `GET /api/players/${string}/games/${string}/review${Query}` ? GameReview :
  Request extends `GET /api/players/${string}/work/${string}/hand-in${Query}` ? OwnHandIn :
  Request extends `POST /api/classes/${string}/marks/matching${Query}` ? Matching :
  Request extends `GET /api/classes/${string}/work/${string}${Query}` ? WholeWork :
  Request extends `GET /api/daily/${string}/codes/${string}${Query}` ? Linked :
  Request extends `GET /api/players/${string}/games/${string}${Query}` ? Snapshot :
  Request extends `POST /api/players/${string}/work/${string}${Query}` ? WorkRoom :
  Request extends `GET /api/classes/${string}/families${Query}` ? FamilyReports :
  Request extends `GET /api/classes/${string}/grid${Query}` ? ClassGrid :
  Request extends `POST /api/classes/${string}/key${Query}` ? NewKey :
  Request extends `GET /api/classes/${string}/marks${Query}` ? KeptSheets :
  Request extends `POST /api/classes/${string}/marks${Query}` ? Matching :
  Request extends `POST /api/classes/${string}/move-up${Query}` ? WholeClass :
  Request extends `POST /api/classes/${string}/periods${Query}` ? WorkList :
  Request extends `POST /api/classes/${string}/pupils${Query}` ? WholeClass :
  Request extends `GET /api/classes/${string}/work${Query}` ? WorkList :
  Request extends `POST /api/classes/${string}/work${Query}` ? WorkList :
  Request extends `GET /api/codes/${string}/coach${Query}` ? CoachScore :
  Request extends `GET /api/games/${string}/rules${Query}` ? Preset :
  Request extends `GET /api/players/${string}/games${Query}` ? PastGames :
  Request extends `POST /api/players/${string}/practice${Query}` ? Snapshot :
  Request extends `GET /api/players/${string}/progress${Query}` ? Progress :
  Request extends `GET /api/players/${string}/work${Query}` ? OwnList :
  Request extends `POST /api/rooms/${string}/commands${Query}` ? Snapshot :
  Request extends `POST /api/rooms/${string}/join${Query}` ? Snapshot :
  Request extends `GET /api/rooms/${string}/marks${Query}` ? Report :
  Request extends `GET /api/rooms/${string}/results${Query}` ? RoomResults :
  Request extends `GET /api/rooms/${string}/review${Query}` ? GameReview :
  Request extends `GET /api/rooms/${string}/stage${Query}` ? StageSoFar :
  Request extends `GET /api/rooms/${string}/work${Query}` ? WorkSoFar :
  Request extends `GET /api/series/library/${string}${Query}` ? SeriesDocument :
  Request extends `PATCH /api/series/library/${string}${Query}` ? ListedSeries :
  Request extends `POST /api/daily/${string}/${string}${Query}` ? OneTry :
  Request extends `POST /api/classes/import${Query}` ? ImportedClass :
  Request extends `POST /api/mark/reading${Query}` ? ReadTable :
  Request extends `POST /api/progress/claim${Query}` ? Player :
  Request extends `POST /api/progress/import${Query}` ? Imported :
  Request extends `POST /api/projector/puzzle${Query}` ? PuzzleCode :
  Request extends `POST /api/projector/wall${Query}` ? GameWall :
  Request extends `POST /api/series/deal${Query}` ? SeriesDocument :
  Request extends `GET /api/series/library${Query}` ? Library :
  Request extends `POST /api/series/library${Query}` ? ListedSeries :
  Request extends `POST /api/series/open${Query}` ? SeriesDocument :
  Request extends `POST /api/series/redeal${Query}` ? SeriesDocument :
  Request extends `POST /api/sheets/contents${Query}` ? Contents :
  Request extends `POST /api/work/card${Query}` ? CardOwner :
  Request extends `POST /api/work/open${Query}` ? OpenedLink :
  Request extends `POST /api/check/${string}${Query}` ? GameChecked :
  Request extends `GET /api/classes/${string}${Query}` ? WholeClass :
  Request extends `PATCH /api/classes/${string}${Query}` ? WholeClass :
  Request extends `GET /api/codes/${string}${Query}` ? Opened :
  Request extends `GET /api/daily/${string}${Query}` ? Day :
  Request extends `POST /api/deal/${string}${Query}` ? Dealt :
  Request extends `POST /api/kits/${string}${Query}` ? Preview :
  Request extends `POST /api/path/${string}${Query}` ? StageRoom :
  Request extends `PATCH /api/players/${string}${Query}` ? DevicePlayer :
  Request extends `GET /api/rooms/${string}${Query}` ? Snapshot :
  Request extends `POST /api/solve/${string}${Query}` ? GameSolved :
  Request extends `POST /api/cards${Query}` ? DevicePlayer :
  Request extends `GET /api/catalogue${Query}` ? Record<string, string[]> :
  Request extends `POST /api/class-list${Query}` ? ReadTable :
  Request extends `POST /api/classes${Query}` ? NewClass :
  Request extends `GET /api/device${Query}` ? Device :
  Request extends `GET /api/games${Query}` ? Cards :
  Request extends `POST /api/hand-ins${Query}` ? Receipts :
  Request extends `POST /api/keys${Query}` ? DeviceClass :
  Request extends `POST /api/kit${Query}` ? KitFile :
  Request extends `POST /api/mark${Query}` ? Report :
  Request extends `GET /api/path${Query}` ? Spiral :
  Request extends `GET /api/periods${Query}` ? Periods :
  Request extends `POST /api/players${Query}` ? DevicePlayer :
  Request extends `POST /api/rooms${Query}` ? Snapshot :
  Request extends `POST /api/sheets${Query}` ? Preview :
  Request extends `GET /api/skills${Query}` ? Skills :
  Request extends `GET /api/wifi${Query}` ? WifiPosition :
  Request extends `POST /api/wifi${Query}` ? WifiPosition :
  Request extends `GET /healthz${Query}` ? Health :
  unknown;
