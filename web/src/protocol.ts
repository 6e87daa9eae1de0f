// Written by `make types` from the server's messages. Do not edit.

/**
 * What the players say to call a play. Its message is `call-` and then its value.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CallWord".
 */
export type CallWord = "bs" | "cheat" | "i-doubt-it";
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "ClientMessage".
 */
export type ClientMessage = Hello | Visibility | Ping | CommandMessage | AskHint | AskMoveLink;
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "ServerMessage".
 */
export type ServerMessage = Welcome | Update | Reply | Advice | MoveLink | Trouble | Pong | Goodbye;
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Command".
 */
export type Command =
  | PlayCards
  | PassTurn
  | CallPlay
  | BelievePlay
  | LetGo
  | Look
  | LiftCover
  | PutAway
  | Leave
  | Sit
  | Remove
  | React
  | ComeBack
  | AskForSeat
  | AnswerSeatRequest
  | GiveSeat
  | LockRoom
  | ArrangeSeats
  | SayReady
  | Deal
  | ChangeSetup
  | ChangeOptions
  | Pause
  | SkipToEnd
  | MoveOn
  | ReadOn
  | AllowHints;
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Line".
 */
export type Line = DealLine | LeadLine | ClaimLine | PassLine | SneakLine | RevealLine | ClearLine | SetLine | OutLine;
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Phase".
 */
export type Phase = "dealing" | "discard" | "over" | "reveal" | "turn" | "window";
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Reaction".
 */
export type Reaction = "applause" | "good-game" | "hurry" | "laugh" | "shock" | "suspicious";

export interface Wire {
  [k: string]: unknown;
}
/**
 * The first message on `/api/tables/{code}/socket`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Hello".
 */
export interface Hello {
  type: "hello";
  token: string;
  visible?: boolean;
}
/**
 * The page was hidden or shown. A game on one device runs only while its page is visible.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Visibility".
 */
export interface Visibility {
  type: "visibility";
  visible: boolean;
}
/**
 * Answered with `pong`, so that a page can notice a dead connection.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Ping".
 */
export interface Ping {
  type: "ping";
}
/**
 * Gets one `reply`. Send it again with the same random `id` until then: it counts once.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CommandMessage".
 */
export interface CommandMessage {
  type: "command";
  id: string;
  command:
    | PlayCards
    | PassTurn
    | CallPlay
    | BelievePlay
    | LetGo
    | Look
    | LiftCover
    | PutAway
    | Leave
    | Sit
    | Remove
    | React
    | ComeBack
    | AskForSeat
    | AnswerSeatRequest
    | GiveSeat
    | LockRoom
    | ArrangeSeats
    | SayReady
    | Deal
    | ChangeSetup
    | ChangeOptions
    | Pause
    | SkipToEnd
    | MoveOn
    | ReadOn
    | AllowHints;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "PlayCards".
 */
export interface PlayCards {
  type: "play";
  play: number;
  /**
   * @maxItems 208
   */
  cards: string[];
  rank: string;
  count?: number | null;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "PassTurn".
 */
export interface PassTurn {
  type: "pass";
  play: number;
}
/**
 * A device with several seats names the one that calls.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CallPlay".
 */
export interface CallPlay {
  type: "call";
  play: number;
  seat?: number | null;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "BelievePlay".
 */
export interface BelievePlay {
  type: "believe";
  play: number;
  seat?: number | null;
}
/**
 * Let the play go, for one `seat` or all of this device's.
 *
 * Send it with `timed_out` when the bar runs out. The table allows a little longer than the bar
 * for calls still on their way, and this tells it that none is.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "LetGo".
 */
export interface LetGo {
  type: "let-go";
  play: number;
  seat?: number | null;
  timed_out?: boolean;
}
/**
 * On a shared device, stop the call window and put up the cover for `seat`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Look".
 */
export interface Look {
  type: "look";
  play: number;
  seat: number;
}
/**
 * Show the hand of the person whom the cover names.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "LiftCover".
 */
export interface LiftCover {
  type: "lift";
  play: number;
}
/**
 * Hide the hand again. After `look`, the call window runs on.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "PutAway".
 */
export interface PutAway {
  type: "put-away";
}
/**
 * Leave a room for good, or abandon a game on one device.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Leave".
 */
export interface Leave {
  type: "leave";
}
/**
 * Ask for a seat in the next game, or only to watch it.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Sit".
 */
export interface Sit {
  type: "sit";
  sitting: boolean;
}
/**
 * Send a guest or a big screen out of the room. For the host.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Remove".
 */
export interface Remove {
  type: "remove";
  member: number;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "React".
 */
export interface React {
  type: "react";
  reaction: "applause" | "good-game" | "hurry" | "laugh" | "shock" | "suspicious";
}
/**
 * Take the seat back from its stand-in, or stay on as host.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "ComeBack".
 */
export interface ComeBack {
  type: "back";
}
/**
 * Having joined from a new browser, ask to be recognised as `member`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "AskForSeat".
 */
export interface AskForSeat {
  type: "ask-place";
  member: number;
}
/**
 * Approve or refuse the `ask-place` that `member` sent. Its sender may refuse it too.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "AnswerSeatRequest".
 */
export interface AnswerSeatRequest {
  type: "answer-ask";
  member: number;
  approve: boolean;
}
/**
 * Agree, or refuse, to move one's own seat to the browser of `member`, who asked for it.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "GiveSeat".
 */
export interface GiveSeat {
  type: "give-seat";
  member: number;
  approve: boolean;
}
/**
 * Stop, or start again, letting people join. For the host.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "LockRoom".
 */
export interface LockRoom {
  type: "lock";
  locked: boolean;
}
/**
 * Put a room's next seats in the `order` of their keys. For the host, between games.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "ArrangeSeats".
 */
export interface ArrangeSeats {
  type: "arrange";
  /**
   * @maxItems 10
   */
  order: string[];
}
/**
 * Tell a room that one is ready for the next deal. `game` is how many have been dealt.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "SayReady".
 */
export interface SayReady {
  type: "ready";
  game: number;
  ready: boolean;
}
/**
 * Deal a game, or another. `game` is how many have been dealt so far. For the host.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Deal".
 */
export interface Deal {
  type: "deal";
  game: number;
}
/**
 * Between games. For the host.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "ChangeSetup".
 */
export interface ChangeSetup {
  type: "setup";
  setup: Setup;
}
/**
 * On one device `seats` lists everyone; in a room, only the computer players.
 *
 * Seats short of `rules.players` are filled at Medium, and more seats than that raise it.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Setup".
 */
export interface Setup {
  rules: Rules;
  /**
   * @maxItems 10
   */
  seats: SeatPlan[];
  options: Options;
}
/**
 * One way to play; the defaults are the classic game. `ValueError` names a bad field.
 *
 * With `lives`, every field but `players` takes the value that that game needs.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Rules".
 */
export interface Rules {
  players: number;
  packs: number;
  pack_size: number;
  max_cards: number | null;
  sequence: "any" | "down" | "same" | "same-up-or-down" | "up" | "up-or-down";
  passing: boolean;
  sneaky: boolean;
  believe: boolean;
  finish: "first" | "places";
  jokers: number;
  set_aside: number;
  opening: "ace" | "ace-of-spades" | "any";
  callers: "anyone" | "next";
  discard_sets: boolean;
  claims: "rank" | "suit";
  leader: "after-taker" | "right" | "taker";
  open_lead: boolean;
  passers_out: boolean;
  hand_size: number | null;
  lives: number;
}
/**
 * A person, or with a `level` a computer player. The table names a seat left blank.
 *
 * The table gives each an `id`. Sent back with it, a plan is the same player, with the same wins.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "SeatPlan".
 */
export interface SeatPlan {
  name: string;
  level: string | null;
  id?: number;
}
/**
 * Timers and words. None of them changes the rules, so they may change in mid-game.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Options".
 */
export interface Options {
  window_s: number | null;
  pace: "brisk" | "normal" | "relaxed";
  call_word: CallWord;
  own_call: string;
  forfeit: string;
  idle_s: number;
  away_s: number;
}
/**
 * At any time. For the host.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "ChangeOptions".
 */
export interface ChangeOptions {
  type: "options";
  options: Options;
}
/**
 * Pause or resume the game. For the host, and whoever paused it may resume.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Pause".
 */
export interface Pause {
  type: "pause";
  paused: boolean;
}
/**
 * Once every person is out, let the computer players finish at once.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "SkipToEnd".
 */
export interface SkipToEnd {
  type: "skip";
}
/**
 * Playing alone, cut short the interlude that is shown in this `play` and `phase`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "MoveOn".
 */
export interface MoveOn {
  type: "move-on";
  play: number;
  phase: "dealing" | "discard" | "reveal";
}
/**
 * In the guided game, go on from the line that is shown in this `play` and `phase`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "ReadOn".
 */
export interface ReadOn {
  type: "read-on";
  play: number;
  phase: "reveal" | "turn" | "window";
}
/**
 * Give hints to a `member` of a room or a `seat` of a shared device, or stop. For the host.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "AllowHints".
 */
export interface AllowHints {
  type: "allow-hints";
  allowed: boolean;
  member?: number | null;
  seat?: number | null;
}
/**
 * Answered with `advice`, or a `reply` that says why not.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "AskHint".
 */
export interface AskHint {
  type: "hint";
  id: string;
  play: number;
}
/**
 * Answered with `move-link`, or a `reply` that says why not.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "AskMoveLink".
 */
export interface AskMoveLink {
  type: "key";
  id: string;
}
/**
 * The answer to `hello`; an `update` follows.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Welcome".
 */
export interface Welcome {
  type: "welcome";
  code: string;
  invite: Invite | null;
  version?: string;
}
/**
 * A link to give to others. Unless `reachable`, it works only on the server's own machine.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Invite".
 */
export interface Invite {
  url: string;
  reachable: boolean;
}
/**
 * Sent on connecting, and after every change that this device can see.
 *
 * `room` is None when it is as last sent, and `game` before the first deal. `lines` continues
 * the history of the game at position `lines_from`; a new connection gets its recent part.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Update".
 */
export interface Update {
  type: "update";
  room: RoomShown | null;
  game: GameShown | null;
  lines_from: number;
  lines: (DealLine | LeadLine | ClaimLine | PassLine | SneakLine | RevealLine | ClearLine | SetLine | OutLine)[];
}
/**
 * What changes seldom, at a table of any kind. `you` and `host` are ids of `members`.
 *
 * `host_in` counts down to the role passing on from a host who is away or,
 * between games, doing nothing; `back` starts it again. `next_seats` is who would
 * sit if the host dealt now, and `games` how many have been dealt. `scores` counts the wins of
 * the latest game's seats, of members who sat in an earlier one, and of the last ten others. A
 * `locked` room lets nobody join. On a big screen `you` is an id of `screens`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "RoomShown".
 */
export interface RoomShown {
  kind: "lesson" | "local" | "public" | "room";
  setup: Setup;
  you: number;
  host: number;
  host_in: Timer | null;
  members: MemberShown[];
  next_seats: SeatShown[];
  games: number;
  scores: Score[];
  reactions: ReactionShown[];
  seating: Seating | null;
  locked: boolean;
  requests: SeatRequest[];
  screens: BigScreenShown[];
  pause: PauseShown | null;
  may_pause: boolean;
  could_be: number[];
  namesakes: number[];
  deal_in: Timer | null;
}
/**
 * Time remaining as this was sent, never a time of day: device clocks can be wrong.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Timer".
 */
export interface Timer {
  left_ms: number;
  total_ms: number;
  running: boolean;
}
/**
 * Someone in a room. While `covered`, a stand-in plays for them; `cover_in` counts down to it.
 *
 * `asks_for` is the member that they say they are. `dealt_in` is whether they have had cards
 * since they joined, and `moves` counts their changes of browser.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "MemberShown".
 */
export interface MemberShown {
  id: number;
  name: string | Message;
  here: boolean;
  sitting: boolean;
  covered: boolean;
  cover_in: Timer | null;
  asks_for: number | null;
  wins: number;
  dealt_in: boolean;
  moves: number;
  ready: boolean;
  helped: boolean;
  table_full: boolean;
}
/**
 * A sentence or a label in no language yet. `str` gives it in English.
 *
 * An argument is a flag, a number, the code of a rank or a card, a user's own text, another
 * message, or a list of the last two. A seat is given as its name, or as the message `you`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Message".
 */
export interface Message {
  id: string;
  args?: {
    [k: string]: boolean | number | string | (string | Message)[] | Message;
  };
}
/**
 * A seat's colour and symbol go by its position. `level` is None for a person.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "SeatShown".
 */
export interface SeatShown {
  name: string | Message;
  level: string | null;
  member: number | null;
  wins?: number;
  plays_as?: string | null;
  helped?: boolean;
  key?: string;
  plan?: number | null;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Score".
 */
export interface Score {
  name: string | Message;
  wins: number;
  key?: string;
}
/**
 * `number` rises with each reaction, so a client can tell which it has shown.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "ReactionShown".
 */
export interface ReactionShown {
  number: number;
  member: number;
  reaction: "applause" | "good-game" | "hurry" | "laugh" | "shock" | "suspicious";
}
/**
 * What is fixed for one game. `mine` lists this device's seats: several if it is shared.
 *
 * `ranks` is all that can be claimed, and `paragraphs` the rules in words. `true_as` gives, for
 * each rank that can be claimed, the letters of the codes of cards true as it, and `true_counts`
 * how many such cards the game has. A hand of `nearly_out` cards or fewer is worth pointing out.
 * `hints` is whether this device is given any. `pack_ranks` orders cards, whatever is claimed.
 * `undealt` cards are set aside for the whole game.
 * A `known_deal` was asked for instead of a shuffle, and has a `day` if it is that date's.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Seating".
 */
export interface Seating {
  seats: SeatShown[];
  mine: number[];
  rules: Rules;
  ranks: string[];
  paragraphs: Message[];
  true_as: {
    [k: string]: string[];
  };
  true_counts: {
    [k: string]: number;
  };
  nearly_out: number;
  pack_ranks: string[];
  undealt: number;
  hints?: boolean;
  known_deal?: boolean;
  day?: string | null;
  master_plays_as?: string | null;
}
/**
 * The member `asker` says that they are `owner`, whose browser may answer with `give-seat`.
 *
 * Otherwise the seat moves once it needs neither the host's approval nor a second person's, and
 * `wait` has run out. `wait` is None while only the owner can agree. `approvers` are
 * the members whose `answer-ask` would help. A seat that cannot move with its cards moves
 * `at_next_deal`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "SeatRequest".
 */
export interface SeatRequest {
  asker: number;
  owner: number;
  needs_host: boolean;
  needs_second: boolean;
  approvers: number[];
  wait: Timer | null;
  at_next_deal: boolean;
}
/**
 * A device that shows a room to everyone near it. `remove` takes its `id`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "BigScreenShown".
 */
export interface BigScreenShown {
  id: number;
  here: boolean;
}
/**
 * A room's game was last paused, or resumed, by the host of this `name`.
 *
 * `member` is their id, until they leave the room.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "PauseShown".
 */
export interface PauseShown {
  paused: boolean;
  name: string | Message;
  member: number | null;
}
/**
 * The game as it stands.
 *
 * `timer` is the length of `dealing`, `reveal` or `discard`, or the bar of a timed `window`.
 * Otherwise, in a room, it is `idle`: the wait before a stand-in plays for whoever is holding
 * things up. In those three pauses everything else here is already as it will be afterwards.
 * `sets` are those that the latest deal or reveal completed, which `discard` is there to show.
 * `ranks` is what the seat on turn may claim. `to_act` lists this device's seats that may play
 * or answer now. `cover` is the seat whose cover is up, or whose `hand` has been lifted.
 * `review` names a finished game at `/api/games/{review}`.
 *
 * `must_play` is why this turn cannot be passed, in a game with passing. With believing,
 * `letting_go` says whether `let-go` of a last play puts its player out or loses the game.
 * `loser` is the last to hold cards, once a game for places is over. `high_stakes` is why a
 * reveal is a long one. While `may_move_on`, this device may cut the pause short.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "GameShown".
 */
export interface GameShown {
  number: number;
  play: number;
  phase: "dealing" | "discard" | "over" | "reveal" | "turn" | "window";
  paused: boolean;
  timer: Timer | null;
  idle: Timer | null;
  counts: number[];
  pile: number;
  turn: number;
  ranks: string[];
  may_pass: boolean;
  must_play: ("all-passed" | "leader" | "opening") | null;
  claim: ClaimLine | null;
  tell: ("glance" | "grin") | null;
  letting_go: ("lose" | "out") | null;
  reveal: (RevealLine | ClearLine) | null;
  high_stakes: ("big-pile" | "last-life" | "last-play") | null;
  places: number[];
  loser: number | null;
  to_act: number[];
  cover: number | null;
  hand: HandShown | null;
  may_skip: boolean;
  skipping: boolean;
  may_move_on: boolean;
  may_hint: boolean;
  lesson: LessonStep | null;
  review: string | null;
  sets: SetLine[];
  discarded_ranks: string[];
  deal: DealLine | null;
  lives: number[];
  answerer: number | null;
  must_call: number | null;
  face_up: boolean;
  lead: LeadLine | null;
  passed: number[];
  tour?: TourShown | null;
}
/**
 * `last` marks a play that emptied the hand.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "ClaimLine".
 */
export interface ClaimLine {
  type: "claim";
  seat: number;
  rank: string;
  count: number;
  last: boolean;
}
/**
 * Seat `by` called or believed the claim of `player`, and its cards were turned over.
 *
 * `taker` took the `pile`, which counts those cards; with no taker it left the game.
 * `forfeit` is the table's line for a taker at that moment, if it had one. With lives, the taker
 * takes no cards and has `lives_left`; the last seat with cards calls `unasked`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "RevealLine".
 */
export interface RevealLine {
  type: "reveal";
  believed: boolean;
  by: number;
  player: number;
  rank: string;
  count: number;
  cards: TurnedCard[];
  bluff: boolean;
  taker: number | null;
  pile: number;
  forfeit?: string;
  lives_left?: number | null;
  unasked?: boolean;
}
/**
 * `false` marks a card that is not what was claimed, or one beyond the number claimed.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "TurnedCard".
 */
export interface TurnedCard {
  card: string;
  false: boolean;
}
/**
 * Everyone still in the game has passed, and the pile left the game unseen.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "ClearLine".
 */
export interface ClearLine {
  type: "clear";
  pile: number;
}
/**
 * The one hand that this device may show now.
 *
 * `fresh` is what it took from piles since it last played. `next_rank` is the rank of its next
 * turn (this one, if it is on turn), or None where that is not fixed. `coming` is the ranks of
 * its turns from that one on, until they repeat. `claims[n - 1]` lists the numbers it may claim
 * when putting down n cards, and it may put down no more cards than `claims` has entries.
 * `bluffs_stood` counts its bluffs that nobody called in this game. On a shared device it stays 0.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HandShown".
 */
export interface HandShown {
  seat: number;
  cards: string[];
  played: string[];
  fresh: string[];
  next_rank: string | null;
  coming: string[];
  claims: number[][];
  bluffs_stood: number;
}
/**
 * What the guided game asks for now, and the cards to pick for it, if any.
 *
 * While it `waits`, nothing happens until the reader sends `read-on`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "LessonStep".
 */
export interface LessonStep {
  number: number;
  of: number;
  text: Message;
  cards: string[];
  action: "call" | "let-go" | "play" | "watch";
  waits?: boolean;
}
/**
 * `seat` held every card of `rank`, so they were shown and left the game.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "SetLine".
 */
export interface SetLine {
  type: "set";
  seat: number;
  rank: string;
  cards: string[];
}
/**
 * In a game with lives, deal `number` begins: all claim `rank`, and `first` leads.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "DealLine".
 */
export interface DealLine {
  type: "new-deal";
  number: number;
  rank: string;
  first: number;
}
/**
 * `seat` led `card` face up, and named `rank` for the round.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "LeadLine".
 */
export interface LeadLine {
  type: "lead";
  seat: number;
  rank: string;
  card: string;
}
/**
 * A game at the `table` of the tour with that key.
 *
 * `counts` says how far each of its feats has got. `stars` is None until the game is over. Then
 * it is empty for a loss, and otherwise has "win" and the kind of each feat that was done.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "TourShown".
 */
export interface TourShown {
  table: string;
  gentle: boolean;
  counts: number[];
  stars: string[] | null;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "PassLine".
 */
export interface PassLine {
  type: "pass";
  seat: number;
}
/**
 * A claim stood, and the counts now show that `extras` more cards went down with it.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "SneakLine".
 */
export interface SneakLine {
  type: "sneak";
  seat: number;
  extras: number;
}
/**
 * `outright` marks the winner of a game that is not played for places.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "OutLine".
 */
export interface OutLine {
  type: "out";
  seat: number;
  place: number;
  outright: boolean;
}
/**
 * Done, once stored and shown, unless there is a `refusal`. With `retry` it may work later.
 *
 * `id` is None for a message that could not be read. `cause` tags some refusals.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Reply".
 */
export interface Reply {
  type: "reply";
  id: string | null;
  refusal: string | Message | null;
  retry: boolean;
  cause: "off-script" | null;
}
/**
 * A suggested move: `action` is play, pass, call, believe or let-go.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Advice".
 */
export interface Advice {
  type: "advice";
  id: string;
  action: string;
  cards: string[];
  rank: string | null;
  count: number | null;
  reason: string | Message;
}
/**
 * A private link, `/t/{code}#key=…`, that moves this member to the browser that opens it.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "MoveLink".
 */
export interface MoveLink {
  type: "move-link";
  id: string;
  url: string;
}
/**
 * The table is held up for this `reason`, until the next `update`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Trouble".
 */
export interface Trouble {
  type: "trouble";
  reason: string | Message;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Pong".
 */
export interface Pong {
  type: "pong";
}
/**
 * The connection is being closed. If `final`, the token is no good: do not connect again.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Goodbye".
 */
export interface Goodbye {
  type: "goodbye";
  reason: string | Message;
  final: boolean;
}
/**
 * The body of every HTTP refusal: why, in English and as it is in any language.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Problem".
 */
export interface Problem {
  error: string;
  reason: string | Message;
}
/**
 * `GET /api/catalog`: what the set-up page can offer. Every page also carries it.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Catalog".
 */
export interface Catalog {
  presets: PresetListed[];
  levels: LevelListed[];
  regulars: RegularListed[];
  max_name: number;
  max_forfeit: number;
  max_name_code_points: number;
  default_level: string;
  seats: Seats;
  first_setups: FirstSetups;
  code_letters: string;
  code_length: number;
  rule_fields: RuleField[];
  option_fields: OptionField[];
  daily_line_ups: string[][];
  tour: string[];
  spanish_pack: {
    [k: string]: string | number;
  };
  public_games: ("classic" | "lives")[];
}
/**
 * One that is a `variation_of` another is offered once that one is chosen.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "PresetListed".
 */
export interface PresetListed {
  key: string;
  title: Message;
  summary: Message;
  rules: Rules;
  group: "classic" | "quick" | "world";
  names?: LocalName[];
  variation_of?: string | null;
}
/**
 * What a game is called in `regions` (ISO 3166), in their `language`. Never translated.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "LocalName".
 */
export interface LocalName {
  name: string;
  language: string;
  regions: string[];
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "LevelListed".
 */
export interface LevelListed {
  key: string;
  title: string | Message;
  summary: string | Message;
}
/**
 * A seat's `level` may be its `key`. Apart from its habit, it plays as `level`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "RegularListed".
 */
export interface RegularListed {
  key: string;
  title: string | Message;
  summary: string | Message;
  level: string;
}
/**
 * How many seats a table has, and what it calls those that are left without a name.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Seats".
 */
export interface Seats {
  fewest: number;
  usual: number;
  most: number;
  names: (string | Message)[];
  lone_name: string | Message;
}
/**
 * For each way to play, the set-up of a player who has changed nothing yet.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "FirstSetups".
 */
export interface FirstSetups {
  computer: Setup;
  device: Setup;
  online: Setup;
}
/**
 * A house rule.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "RuleField".
 */
export interface RuleField {
  name: string;
  label: Message;
  control: "none" | "segments" | "select" | "switch" | "text";
  hint?: Message | null;
  numbers?: Numbers | null;
  choices?: Choice[];
  variant?: Variant | null;
  position: number;
  phrase?: Message | null;
  counted_per?: string | null;
  scales_with?: string | null;
  suggestion?: Suggestion | null;
  rare?: boolean;
  needs?: {
    [k: string]: (boolean | number | string | null)[];
  } | null;
  fixes?: {
    [k: string]: boolean | number | string | null;
  } | null;
}
/**
 * The whole numbers from `low` to `high`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Numbers".
 */
export interface Numbers {
  low: number;
  high: number;
  offered?: number[];
  seconds?: boolean;
  open_ended?: boolean;
}
/**
 * One value of a field, and what a form calls it.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Choice".
 */
export interface Choice {
  value: boolean | number | string | null;
  title: string | Message;
  hint?: Message | null;
  phrase?: Message | null;
}
/**
 * What is left of a field's `choices` while the `rule` of that name has one of `values`.
 *
 * The first stands for any value that is not listed. With no other, a form leaves the field out.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Variant".
 */
export interface Variant {
  rule: string;
  values: (boolean | number | string | null)[];
  choices: Choice[];
  label?: Message | null;
}
/**
 * A `value` that the set-up page offers to so many `players` who have kept the default.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Suggestion".
 */
export interface Suggestion {
  players: Numbers;
  value: boolean | number | string | null;
  reason: Message;
  button: Message;
  needs: {
    [k: string]: (boolean | number | string | null)[];
  };
}
/**
 * A table option.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "OptionField".
 */
export interface OptionField {
  name: string;
  label: Message;
  control: "none" | "segments" | "select" | "switch" | "text";
  hint?: Message | null;
  numbers?: Numbers | null;
  choices?: Choice[];
  variant?: Variant | null;
  only_at?: ("lesson" | "local" | "public" | "room")[];
  not_with?: string[];
  per_mode?: boolean;
  max_length?: number | null;
  placeholder?: Message | null;
  replaces?: string | null;
}
/**
 * `POST /api/check`: fields of `Rules` that may not go together, and the levels seated.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CheckRequest".
 */
export interface CheckRequest {
  rules: {};
  levels?: string[];
}
/**
 * Either a `problem`, or the rules in words with any `notes` of advice.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CheckResult".
 */
export interface CheckResult {
  problem: string | Message | null;
  paragraphs: Message[];
  notes: Message[];
  facts: RuleFacts | null;
}
/**
 * What follows from some rules, for How to play to choose its tips by.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "RuleFacts".
 */
export interface RuleFacts {
  copies: number;
  per_claim: number;
  wild: number;
  ranks_are_fixed: boolean;
  ranks_are_limited: boolean;
  passing_would_fit: boolean;
}
/**
 * `POST /api/tables`. A room needs its host's `name`; other kinds are dealt at once.
 *
 * With `screen`, a big screen opens the room, and its first guest will be the host.
 * One person against the computer may name the first game's `deal`, or else a table of the `tour`,
 * which takes only the options from `setup`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "NewTable".
 */
export interface NewTable {
  kind: "lesson" | "local" | "room";
  setup?: Setup;
  name?: string;
  screen?: boolean;
  deal?: (DailyDeal | GivenDeal) | null;
  tour?: string | null;
}
/**
 * The cards, rules and line-up that everyone gets on one `day`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "DailyDeal".
 */
export interface DailyDeal {
  type: "daily";
  day: string;
}
/**
 * Each seat's cards as they were dealt, the seat that plays `first`, and any `turns` so far.
 *
 * With lives it has a `rank`, and any deals beyond its `later_deals` are shuffled.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "GivenDeal".
 */
export interface GivenDeal {
  type: "given";
  /**
   * @maxItems 10
   */
  hands: string[][];
  first: number;
  /**
   * @maxItems 500
   */
  turns?: GivenTurn[];
  rank?: string | null;
  later_deals?: LaterDeal[];
}
/**
 * A record's turn without its notes. One that has no `cards` is a pass.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "GivenTurn".
 */
export interface GivenTurn {
  seat: number;
  cards?: string[];
  rank?: string | number | null;
  suit?: string | null;
  count?: number | null;
  caller?: number | null;
  believer?: number | null;
}
/**
 * A deal after the first, in a game with lives. Even a seat that is out has a hand in it.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "LaterDeal".
 */
export interface LaterDeal {
  hands: string[][];
  rank: string;
}
/**
 * `GET /api/tables/{code}`: what someone who has a room's code sees before joining.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "RoomSummary".
 */
export interface RoomSummary {
  code: string;
  host: string | Message;
  people: number;
  playing: boolean;
  locked?: boolean;
}
/**
 * `POST /api/tables/{code}/members`: join by `name`, or move here with a private `key`.
 *
 * A client may choose its own random `token`, so that repeating a request whose answer was lost
 * does nothing more. The ticket has another if that one has been revoked. `previous` is the token
 * that this browser last held in the room. A big `screen` needs no name.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "JoinRequest".
 */
export interface JoinRequest {
  name?: string;
  key?: string | null;
  token?: string | null;
  previous?: string;
  screen?: boolean;
}
/**
 * Whoever holds the secret `token` is a member of the table. It is never shown again.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Ticket".
 */
export interface Ticket {
  code: string;
  token: string;
}
/**
 * `POST /api/play-now`: a seat at a public table. `browser` is a random secret that it keeps.
 *
 * Asking again gives the same ticket while it is good. Asking for another `game` gives it up,
 * and so does asking when alone after a game, if another table has people waiting.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "SeatWanted".
 */
export interface SeatWanted {
  browser: string;
  game?: "classic" | "lives";
}
/**
 * A review of one of the `games` in a file, or of a stored game, which may have a `link`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Reviewed".
 */
export interface Reviewed {
  review: Review;
  games: number;
  link: Invite | null;
}
/**
 * `seats` is in seat order, and `ranks` lists the pack's ranks.
 *
 * `true_as` gives, for each claim, the letters that make a card true as it. `you` is the
 * seat that the review addresses as "you", if there is one. `set_aside` was dealt to nobody.
 * `deal` opens a table with these cards. Only a game with lives has `chapters`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Review".
 */
export interface Review {
  rules: Rules;
  ranks: string[];
  result: Message;
  seats: Figures[];
  moments: Moment[];
  notes: Note[];
  steps: Step[];
  true_as: {
    [k: string]: string[];
  };
  you: number | null;
  noticed: Noticed[];
  set_aside: string[];
  deal: GivenDeal | null;
  finishes: MissedFinish[];
  chapters: Chapter[];
}
/**
 * One seat's game. `level` is None for a person, and `place` for a seat that never went out.
 *
 * `unforced` counts the bluffs made with an honest move at hand, and `missed` the rivals' bluffs
 * that this seat let go or believed and nobody caught. Beliefs are not calls.
 * Nor is one that Lives makes for a seat: `left_holding` counts the lives lost by those.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Figures".
 */
export interface Figures {
  name: string | Message;
  level: string | null;
  place: number | null;
  cards_left: number;
  plays: number;
  bluffs: number;
  unforced: number;
  caught: number;
  calls: number;
  right_calls: number;
  beliefs: number;
  right_beliefs: number;
  passes: number;
  missed: number;
  picked_up: number;
  lives_left: number;
  left_holding: number;
  habit?: HabitShown | null;
}
/**
 * A regular's habit, `about` its own plays or its calls. It showed at these `steps`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HabitShown".
 */
export interface HabitShown {
  regular: string;
  text: Message;
  advice: Message;
  about: "calls" | "plays";
  evidence: Evidence;
  steps: number[];
}
/**
 * A regular bluffed, or called, so many `times` of the `chances` that its habit covers.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Evidence".
 */
export interface Evidence {
  times: number;
  chances: number;
  other_times: number;
  other_chances: number;
}
/**
 * A high point of the game. `step` is its position in `steps`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Moment".
 */
export interface Moment {
  step: number;
  seat: number;
  title: Message;
  text: Message;
}
/**
 * The coach on one decision of a person's. Praise has no `better` move.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Note".
 */
export interface Note {
  step: number;
  seat: number;
  title: Message;
  did: Message;
  why: Message;
  better: Message | null;
}
/**
 * The table just after a deal, a play, a pass, a call or a belief, which `seat` made.
 *
 * `turn` counts plays and passes. `cards` is the play in question, claimed as `rank`, and `pile`
 * all that lies in the middle, oldest first. `taken` is what `taker` has just picked up.
 * `minds` holds the computer players' decisions at this step. `sets` were discarded at this
 * step, and `discarded_ranks` lists all that have been so far. With `lives`, `loser` has just
 * lost one.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Step".
 */
export interface Step {
  turn: number;
  seat: number | null;
  mark: ("bluff" | "caught" | "pass" | "right-belief" | "right-call" | "true" | "wrong-belief" | "wrong-call") | null;
  said: string | Message;
  text: Message;
  rank: string | null;
  cards: TurnedCard[];
  hands: string[][];
  pile: string[];
  taker: number | null;
  taken: string[];
  places: number[];
  minds: ComputerDecision[];
  lives: number[];
  loser: number | null;
  sets?: SetLine[];
  discarded_ranks?: string[];
}
/**
 * One decision by a computer player.
 *
 * `did` is a heading that names the player and the move. `knew` is rebuilt from its view. `why`
 * and `odds` are its own account, if the record has one.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "ComputerDecision".
 */
export interface ComputerDecision {
  seat: number;
  did: Message;
  knew: Message;
  why: string | Message | null;
  odds: Odds[];
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Odds".
 */
export interface Odds {
  choice: string | Message;
  chance: number;
}
/**
 * What the Master in `seat` had seen of the person in seat `of`, over so many `games`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Noticed".
 */
export interface Noticed {
  seat: number;
  of: number;
  games: number;
  text: Message;
}
/**
 * A `line` to a true last play that `seat` could have found just after `step`.
 *
 * `deal` opens a table at that position, unless it is too far into the game.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "MissedFinish".
 */
export interface MissedFinish {
  step: number;
  seat: number;
  title: Message;
  text: Message;
  line: PlannedTurn[];
  deal: GivenDeal | null;
}
/**
 * One turn of a line: its number in the game, the claim to make, and the cards to put down.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "PlannedTurn".
 */
export interface PlannedTurn {
  turn: number;
  mark: "bluff" | "caught" | "pass" | "right-belief" | "right-call" | "true" | "wrong-belief" | "wrong-call";
  said: Message;
  cards: TurnedCard[];
}
/**
 * One deal of a game with lives, which begins at `step`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Chapter".
 */
export interface Chapter {
  step: number;
  rank: string;
  set_aside: string[];
}
