// One member's connection to a table: the latest update, as signals, and a way to send commands. A
// question keeps its id and is sent again after every reconnect until it is answered. The table
// acts on an id once, so a move is neither lost nor made twice.

import { batch, signal } from "@preact/signals";
import type {
  Advice,
  Command,
  GameShown,
  Invite,
  Line,
  MoveLink,
  Reply,
  RoomShown,
  ServerMessage,
  Ticket,
  Update,
} from "../protocol";
import type { Text } from "../text";
import type { Backend, Channel, Question } from "./backend";
import { stampTimers } from "./timers";
import { awaited, noteVersion } from "./version";

export type Status = "connecting" | "open" | "lost" | "ended";

type Answer = Reply | Advice | MoveLink;

const SLOW_ANSWER_MS = 2_000;

export class Connection {
  readonly room = signal<RoomShown | null>(null);
  readonly game = signal<GameShown | null>(null);
  /** This game's history; after joining late, only its recent part. */
  readonly lines = signal<Line[]>([]);
  readonly status = signal<Status>("connecting");
  /** Why the table is held up, or why the connection was closed or has ended. */
  readonly trouble = signal<Text | null>(null);
  readonly invite = signal<Invite | null>(null);
  readonly code: string;

  private readonly channel: Channel;
  private readonly unanswered = new Map<string, [Question, (answer: Answer) => void]>();
  private readonly lineListeners = new Set<(lines: Line[]) => void>();
  /** The position in the game's history of `lines[0]`. */
  private firstLine = 0;

  /** `onEnded` is called when the member has left or been removed, or the table is gone. */
  constructor(
    backend: Pick<Backend, "openChannel">,
    readonly ticket: Ticket,
    private readonly onEnded: () => void,
  ) {
    this.code = ticket.code;
    this.channel = backend.openChannel(ticket, {
      message: (message) => this.receive(message),
      lost: () => {
        // A goodbye's reason still holds, but earlier trouble may not.
        if (this.status.peek() === "open") this.trouble.value = null;
        this.status.value = "lost";
      },
    });
  }

  async send(command: Command): Promise<Reply> {
    const reply = (await this.ask({ type: "command", id: newId(), command })) as Reply;
    if (command.type !== "leave") return reply;
    // Leaving has worked if the member is gone, whether the reply or the goodbye came first.
    if (reply.refusal === null) this.end();
    return this.status.peek() === "ended" ? { ...reply, refusal: null } : reply;
  }

  /** Advice, or a reply that says why there is none. */
  hint(play: number): Promise<Advice | Reply> {
    return this.ask({ type: "hint", id: newId(), play }) as Promise<Advice | Reply>;
  }

  /** A private link that moves this member to another browser, or a reply that says why not. */
  moveLink(): Promise<MoveLink | Reply> {
    return this.ask({ type: "key", id: newId() }) as Promise<MoveLink | Reply>;
  }

  /**
   * Calls `listener` with new lines of history, after the signals are updated. It is not called for
   * the backlog sent on connecting, nor for turns that are skipped. Returns a way to stop listening.
   */
  onLines(listener: (lines: Line[]) => void): () => void {
    this.lineListeners.add(listener);
    return () => this.lineListeners.delete(listener);
  }

  close(): void {
    this.channel.close();
    for (const id of this.unanswered.keys()) awaited.delete(id);
  }

  private ask(question: Question): Promise<Answer> {
    return new Promise((resolve) => {
      this.unanswered.set(question.id, [question, resolve]);
      awaited.add(question.id);
      if (this.status.peek() === "open") this.channel.send(question);
      setTimeout(() => this.unanswered.has(question.id) && this.channel.ping(), SLOW_ANSWER_MS);
    });
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.invite.value = message.invite;
        noteVersion(message.version);
        break;
      case "update":
        this.update(message);
        break;
      case "reply":
      case "advice":
      case "move-link":
        this.answer(message);
        break;
      case "trouble":
        this.trouble.value = message.reason;
        break;
      case "goodbye":
        this.trouble.value = message.reason;
        if (message.final) this.end();
        else this.status.value = "lost";
        break;
      case "pong":
        break;
      default:
        // A message from a later server is ignored.
        message satisfies never;
    }
  }

  private update(update: Update): void {
    const catchingUp = this.status.peek() !== "open";
    stampTimers(update);
    batch(() => {
      this.extendHistory(update);
      if (update.room) this.room.value = update.room;
      this.game.value = update.game;
      this.trouble.value = null;
      this.status.value = "open";
    });
    if (catchingUp) {
      for (const [question] of this.unanswered.values()) this.channel.send(question);
    } else if (update.lines.length > 0 && !update.game?.skipping) {
      for (const listener of this.lineListeners) listener(update.lines);
    }
  }

  private extendHistory({ game, lines, lines_from }: Update): void {
    const known = this.lines.peek();
    const kept = lines_from - this.firstLine;
    const sameGame = game?.number === this.game.peek()?.number;
    if (!sameGame || kept < 0 || kept > known.length) {
      this.firstLine = lines_from;
      this.lines.value = lines;
    } else if (lines.length > 0) {
      this.lines.value = [...known.slice(0, kept), ...lines];
    }
  }

  private answer(answer: Answer): void {
    if (answer.id === null) return;
    this.unanswered.get(answer.id)?.[1](answer);
    this.unanswered.delete(answer.id);
    awaited.delete(answer.id);
  }

  private end(): void {
    this.close();
    this.onEnded();
    this.status.value = "ended";
    for (const id of this.unanswered.keys()) {
      this.answer({ type: "reply", id, refusal: this.trouble.peek(), retry: false, cause: null });
    }
  }
}

/** Plain-HTTP pages have no `randomUUID`. */
function newId(): string {
  const words = crypto.getRandomValues(new Uint32Array(3));
  return Array.from(words, (word) => word.toString(36)).join("-");
}
