import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Line, Reply, ServerMessage, Update } from "../protocol";
import { claim, game } from "../test-support";
import type { ChannelListener, Question } from "./backend";
import { Connection } from "./connection";
import { timeLeft } from "./timers";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A connection on a channel whose other end is the test. */
function connected() {
  const sent: Question[] = [];
  const channel = {
    send: (question: Question) => sent.push(question),
    ping: vi.fn(),
    close: vi.fn(),
  };
  const onEnded = vi.fn();
  let listener!: ChannelListener;
  const openChannel = (_: unknown, given: ChannelListener) => {
    listener = given;
    return channel;
  };
  const connection = new Connection({ openChannel }, { code: "CDFHJK", token: "t" }, onEnded);
  const update = (changes: Partial<Update> = {}) =>
    listener.message({
      type: "update",
      room: null,
      game: game(),
      lines_from: 0,
      lines: [],
      ...changes,
    });
  const reply = (changes: Partial<Reply> = {}) => {
    const id = sent.at(-1)?.id ?? null;
    listener.message({ type: "reply", id, refusal: null, retry: false, cause: null, ...changes });
  };
  return { connection, channel, listener, sent, onEnded, update, reply };
}

const claims = (...counts: number[]): Line[] => counts.map((count) => claim({ count }));

test("a command is sent again with the same id after each reconnect, until it is answered", async () => {
  const { connection, listener, sent, update, reply } = connected();
  const answered = connection.send({ type: "call", play: 3 });
  expect(sent).toEqual([]);
  update();
  listener.lost();
  expect(connection.status.value).toBe("lost");
  update();
  expect(sent).toEqual([sent[0], sent[0]]);

  reply({ refusal: "Too late" });
  expect((await answered).refusal).toBe("Too late");
  listener.lost();
  update();
  expect(sent).toHaveLength(2);
});

test("only an answer that is slow to come makes it ping", () => {
  const { connection, channel, update, reply } = connected();
  update();
  connection.send({ type: "skip" });
  reply();
  vi.runAllTimers();
  expect(channel.ping).not.toHaveBeenCalled();
  connection.send({ type: "skip" });
  vi.runAllTimers();
  expect(channel.ping).toHaveBeenCalledOnce();
});

test.each([
  ["is extended by new lines", { lines_from: 12, lines: claims(3) }, claims(1, 2, 3)],
  ["takes an overlap once", { lines_from: 11, lines: claims(2, 3) }, claims(1, 2, 3)],
  ["is kept when there is nothing new", { lines_from: 12 }, claims(1, 2)],
  ["starts afresh after a gap", { lines_from: 20, lines: claims(4) }, claims(4)],
  ["is replaced by an earlier start", { lines_from: 9, lines: claims(4, 1) }, claims(4, 1)],
  ["starts afresh with a new game", { game: game({ number: 2 }), lines_from: 12 }, []],
])("the history %s", (_, next, expected) => {
  const { connection, update } = connected();
  update({ lines_from: 10, lines: claims(1, 2) });
  update(next);
  expect(connection.lines.value).toEqual(expected);
});

test("listeners hear new lines, but not the backlog sent on connecting", () => {
  const { connection, listener, update } = connected();
  const heard = vi.fn();
  connection.onLines(heard);
  update({ lines: claims(1) });
  update({ lines_from: 1, lines: claims(2) });
  listener.lost();
  update({ lines: claims(1, 2, 3) });
  update({ lines_from: 3, lines: claims(4), game: game({ skipping: true }) });
  expect(heard.mock.calls).toEqual([[claims(2)]]);
});

test("only a final goodbye ends it, and refuses what was unanswered", async () => {
  const { connection, channel, listener, onEnded, update } = connected();
  update();
  const answered = connection.send({ type: "skip" });
  listener.message({ type: "goodbye", reason: "Restarting", final: false });
  expect(onEnded).not.toHaveBeenCalled();
  listener.message({ type: "goodbye", reason: "Removed", final: true });
  expect((await answered).refusal).toBe("Removed");
  expect(connection.status.value).toBe("ended");
  expect(onEnded).toHaveBeenCalledOnce();
  expect(channel.close).toHaveBeenCalled();
});

test.each(["reply", "goodbye"])("leaving succeeds when the %s comes first", async (first) => {
  const { connection, listener, onEnded, update, reply } = connected();
  update();
  const left = connection.send({ type: "leave" });
  if (first === "reply") reply();
  else listener.message({ type: "goodbye", reason: "You left", final: true });
  expect((await left).refusal).toBeNull();
  expect(onEnded).toHaveBeenCalledOnce();
});

test("trouble lasts until the next update, and an unknown message changes nothing", () => {
  const { connection, listener, update } = connected();
  update();
  listener.message({ type: "trouble", reason: "The database is away" });
  listener.message({ type: "fireworks" } as unknown as ServerMessage);
  expect([connection.status.value, connection.trouble.value]).toEqual([
    "open",
    "The database is away",
  ]);
  update();
  expect(connection.trouble.value).toBeNull();
});

test("a break ends earlier trouble, but keeps the reason that a goodbye gave", () => {
  const { connection, listener, update } = connected();
  update();
  listener.message({ type: "trouble", reason: "The database is away" });
  listener.lost();
  expect(connection.trouble.value).toBeNull();
  update();
  listener.message({ type: "goodbye", reason: "It is damaged", final: false });
  listener.lost();
  expect([connection.status.value, connection.trouble.value]).toEqual(["lost", "It is damaged"]);
});

test("a timer counts down from its arrival, whatever the date, unless it is stopped", () => {
  const timer = { left_ms: 3_000, total_ms: 4_000, running: true };
  const idle = { ...timer, running: false };
  connected().update({ game: game({ timer, idle }) });
  vi.setSystemTime("2001-01-01");
  vi.advanceTimersByTime(1_000);
  expect([timeLeft(timer), timeLeft(idle)]).toEqual([2_000, 3_000]);
  vi.advanceTimersByTime(9_000);
  expect(timeLeft(timer)).toBe(0);
});
