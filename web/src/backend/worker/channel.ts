// A channel to a table that runs in the worker. It opens again whenever the worker is replaced,
// or could not read the table from storage.

import type { ClientMessage, Ticket } from "../../protocol";
import type { Channel, ChannelListener } from "../backend";
import { supervisor } from "./supervisor";

const RETRY_MS = 2000;

export class WorkerChannel implements Channel {
  private readonly channel: number;
  private readonly closing = new AbortController();

  constructor(
    private readonly ticket: Ticket,
    listener: ChannelListener,
  ) {
    this.channel = supervisor.addChannel({
      open: () => this.open(),
      receive: (message) => {
        listener.message(message);
        if (message.type === "goodbye" && !message.final) setTimeout(() => this.open(), RETRY_MS);
      },
      lost: () => listener.lost(),
    });
    this.open();
    document.addEventListener(
      "visibilitychange",
      () => this.send({ type: "visibility", visible: !document.hidden }),
      { signal: this.closing.signal },
    );
  }

  send(message: ClientMessage): void {
    if (this.closing.signal.aborted) return;
    supervisor.post({ type: "send", channel: this.channel, message });
  }

  /** There is nothing to check: the supervisor watches the worker. */
  ping(): void {}

  close(): void {
    this.closing.abort();
    supervisor.removeChannel(this.channel);
  }

  private open(): void {
    if (this.closing.signal.aborted) return;
    supervisor.post({ type: "open", channel: this.channel, code: this.ticket.code });
    this.send({ type: "hello", token: this.ticket.token, visible: !document.hidden });
  }
}
