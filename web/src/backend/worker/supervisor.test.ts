import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { FromWorker, ToWorker } from "./messages";
import { Supervisor } from "./supervisor";

const HALF_A_MINUTE_MS = 32_000;

let workers: ScriptedWorker[];
let supervisor: Supervisor;

/** Answers all but an import, until it is `hung` or is given a file to review, which hangs it. */
class ScriptedWorker {
  onmessage?: (event: { data: FromWorker }) => void;
  hung = false;
  ended = false;

  constructor() {
    workers.push(this);
  }

  postMessage(message: ToWorker): void {
    if (message.type !== "request") return;
    this.hung ||= message.route === "review-file";
    if (this.hung || message.route === "keep-records") return;
    this.say({ type: "outcome", id: message.id, json: '{"answer": "done"}' });
  }

  say(data: FromWorker): void {
    this.onmessage?.({ data });
  }

  terminate(): void {
    this.ended = true;
  }
}

const newest = () => workers.at(-1) as ScriptedWorker;
const deal = () => supervisor.request({ route: "open-table", body: {} });

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("Worker", ScriptedWorker);
  workers = [];
  supervisor = new Supervisor();
  supervisor.start();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a worker that answers is left alone, when idle and through a long import", async () => {
  newest().say({ type: "ready" });
  await vi.advanceTimersByTimeAsync(2 * HALF_A_MINUTE_MS);
  expect(supervisor.needed.value).toBe(false);
  supervisor.request({ route: "keep-records", body: {} });
  await vi.advanceTimersByTimeAsync(20 * HALF_A_MINUTE_MS);
  expect([workers.length, newest().ended]).toEqual([1, false]);
});

test("a worker that hangs is replaced, and the next one takes its tables and requests", async () => {
  const table = { open: vi.fn(), receive: vi.fn(), lost: vi.fn() };
  newest().say({ type: "ready" });
  supervisor.addChannel(table);
  newest().hung = true;
  const dealing = deal();
  await vi.advanceTimersByTimeAsync(HALF_A_MINUTE_MS);
  expect(workers.map(({ ended }) => ended)).toEqual([true, false]);
  newest().say({ type: "ready" });
  expect(await dealing).toBe("done");
  expect(table.lost).toHaveBeenCalledOnce();
  expect(table.open).toHaveBeenCalledOnce();
});

test("a request that stops two workers is refused, and the third goes on", async () => {
  const review = supervisor.request({ route: "review-file", body: {} }).catch(String);
  for (let tries = 0; tries < 2; tries++) {
    newest().say({ type: "ready" });
    await vi.advanceTimersByTimeAsync(HALF_A_MINUTE_MS);
  }
  expect(await review).toContain("problem-restarted");
  newest().say({ type: "ready" });
  expect([await deal(), workers.length]).toEqual(["done", 3]);
});

test("a slow download goes on, and one that stalls fails", async () => {
  for (const fraction of [0.1, 0.2, 0.3]) {
    await vi.advanceTimersByTimeAsync(20_000);
    newest().say({ type: "progress", fraction });
  }
  expect(newest().ended).toBe(false);
  await vi.advanceTimersByTimeAsync(HALF_A_MINUTE_MS);
  expect(supervisor.status.value).toEqual({ phase: "failed", failure: "download" });
});

test.each([
  [0, "download"],
  [1, "crashed"],
])("a worker that is silent from %d of its download on fails", async (fraction, failure) => {
  if (fraction) newest().say({ type: "progress", fraction });
  await vi.advanceTimersByTimeAsync(4 * HALF_A_MINUTE_MS);
  expect(supervisor.status.value).toEqual({ phase: "failed", failure });
});
