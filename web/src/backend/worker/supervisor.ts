// The page's end of the worker. It starts the worker, holds requests and channels until Python is
// ready, and starts another if that one dies or hangs. The new one reads its tables' logs.

import { signal } from "@preact/signals";
import type { ServerMessage } from "../../protocol";
import { message, type Text } from "../../text";
import { Refused } from "../backend";
import { type Failure, type FromWorker, PROCESS_LOCK, type Route, type ToWorker } from "./messages";

export type Status =
  | { phase: "loading"; fraction: number }
  | { phase: "ready" }
  | { phase: "failed"; failure: Failure };

declare global {
  interface Window {
    /** Started by the page's first lines, which `vite.config.ts` writes. */
    earlyWorker?: Worker;
  }
}

type Request = Omit<Extract<ToWorker, { type: "request" }>, "type" | "id">;

interface Outcome {
  answer?: unknown;
  refusal?: Text;
  kind?: Refused["kind"];
}

interface Pending {
  request: Request;
  settle(outcome: Outcome): void;
  /** How many workers have failed while they had it. */
  failures: number;
}

/** One table's channel. `open` is called each time that a worker is ready. */
export interface ChannelEnd {
  open(): void;
  receive(message: ServerMessage): void;
  lost(): void;
}

/** After so many deaths within a minute, the player is told instead. */
const MOST_RESTARTS = 3;
const MINUTE_MS = 60_000;
/** A request may be what makes workers fail, so it is given to only so many. */
const MOST_TRIES = 2;
/** Nobody waits for the first two, and the wait for a table can be given up. */
const QUIET: Route[] = ["ping", "check", "open-table"];
const GIVEN_UP: Outcome = { refusal: message("problem-restarted") };

// Silence is counted in checks and not by the clock, which runs on while a device sleeps.
const CHECK_EVERY_MS = 2000;
const MOST_SILENT_CHECKS = 15;
/** Between its download and its first word, Python is compiled, which takes an old phone long. */
const MOST_STARTING_CHECKS = 60;

export class Supervisor {
  readonly status = signal<Status>({ phase: "loading", fraction: 0 });
  /** Whether a game could not be saved, and lasts only as long as this page. */
  readonly unsaved = signal(false);
  /** Whether the player is waiting for Python, other than for a table to open. */
  readonly needed = signal(false);

  private worker?: Worker;
  private lastId = 0;
  private deaths: number[] = [];
  private checking?: number;
  private silentChecks = 0;
  private readonly requests = new Map<number, Pending>();
  private readonly channels = new Map<number, ChannelEnd>();

  start(): void {
    this.status.value = { phase: "loading", fraction: 0 };
    if (!("WebAssembly" in globalThis && "Worker" in globalThis)) {
      this.status.value = { phase: "failed", failure: "unsupported" };
      return;
    }
    const worker =
      window.earlyWorker ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    window.earlyWorker = undefined;
    const process = crypto.getRandomValues(new Uint32Array(1)).join();
    this.worker = worker;
    this.silentChecks = 0;
    this.checking = setInterval(() => this.check(), CHECK_EVERY_MS);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type !== "messages") this.silentChecks = 0;
      if (data.type === "ready") this.watch(worker, process);
      this.receive(data);
    };
    // A script that could not be fetched gives a bare event, and one that threw an `ErrorEvent`.
    worker.onerror = (event) => this.stop(event instanceof ErrorEvent ? "crashed" : "download");
    worker.postMessage({ type: "start", process });
  }

  async request<T>(request: Request): Promise<T> {
    const id = ++this.lastId;
    const outcome = await new Promise<Outcome>((settle) => {
      this.requests.set(id, { request, settle, failures: 0 });
      this.post({ type: "request", id, ...request });
      this.noteNeed();
    });
    this.requests.delete(id);
    this.noteNeed();
    if (outcome.refusal) throw new Refused(outcome.refusal, outcome.kind);
    return outcome.answer as T;
  }

  /** Returns the channel's number. */
  addChannel(end: ChannelEnd): number {
    this.channels.set(++this.lastId, end);
    this.noteNeed();
    return this.lastId;
  }

  removeChannel(channel: number): void {
    if (this.channels.delete(channel)) this.post({ type: "close", channel });
    this.noteNeed();
  }

  /** Dropped unless Python is ready. */
  post(message: ToWorker): void {
    if (this.status.peek().phase === "ready") this.worker?.postMessage(message);
  }

  private noteNeed(): void {
    const asked = [...this.requests.values()].some(({ request }) => !QUIET.includes(request.route));
    this.needed.value = asked || this.channels.size > 0;
  }

  private receive(message: FromWorker): void {
    switch (message.type) {
      case "progress":
        this.status.value = { phase: "loading", fraction: message.fraction };
        break;
      case "ready":
        this.status.value = { phase: "ready" };
        for (const end of this.channels.values()) end.open();
        for (const [id, { request }] of this.requests)
          this.post({ type: "request", id, ...request });
        break;
      case "failed":
        this.stop(message.failure);
        break;
      case "saving":
        this.unsaved.value = message.saving === "unsaved";
        if (message.saving === "overtaken") this.stop("crashed");
        break;
      case "outcome":
        this.requests.get(message.id)?.settle(JSON.parse(message.json));
        break;
      case "messages":
        for (const each of JSON.parse(message.json))
          this.channels.get(message.channel)?.receive(each);
        break;
      default:
        message satisfies never;
    }
  }

  /** Gives up on a worker that has long been silent. A working one answers pings. */
  private check(): void {
    const status = this.status.peek();
    const downloading = status.phase === "loading" && status.fraction < 1;
    const starting = status.phase === "loading" && !downloading;
    if (++this.silentChecks > (starting ? MOST_STARTING_CHECKS : MOST_SILENT_CHECKS)) {
      this.stop(downloading ? "download" : "crashed");
    } else if (status.phase === "ready") {
      this.request({ route: "ping", body: {} }).catch(() => {});
    }
  }

  /** A browser may end a worker without any event, but that frees the worker's lock. */
  private watch(worker: Worker, process: string): void {
    const ended = () => worker === this.worker && this.stop("crashed");
    navigator.locks?.request(PROCESS_LOCK + process, ended).catch(() => {});
  }

  private stop(failure: Failure): void {
    const wasRunning = this.status.peek().phase === "ready";
    this.worker?.terminate();
    this.worker = undefined;
    clearInterval(this.checking);
    const now = performance.now();
    this.deaths = [...this.deaths.filter((time) => now - time < MINUTE_MS), now];
    if (wasRunning && this.deaths.length <= MOST_RESTARTS) this.start();
    else this.status.value = { phase: "failed", failure };
    if (!wasRunning) return;
    for (const end of this.channels.values()) end.lost();
    for (const pending of this.requests.values()) {
      if (++pending.failures >= MOST_TRIES) pending.settle(GIVEN_UP);
    }
  }
}

export const supervisor = new Supervisor();
