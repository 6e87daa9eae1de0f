// A channel to a table over a WebSocket, which reconnects after any close. A socket can die
// silently while a phone sleeps, so it also pings, regularly and on waking, and reconnects if
// nothing comes back.

import ReconnectingSocket from "partysocket/ws";
import type { ClientMessage } from "../../protocol";
import type { Channel, ChannelListener } from "../backend";

const PING_EVERY_MS = 10_000;
const FROZEN_AFTER_MS = 15_000;
const PONG_WITHIN_MS = 4_000;
const RETRY_SOONEST_MS = 300;
const RETRY_LATEST_MS = 3_000;

export class SocketChannel implements Channel {
  private readonly socket: ReconnectingSocket;
  private readonly closing = new AbortController();
  private readonly pinging = setInterval(() => this.tick(), PING_EVERY_MS);
  private tickedAt = Date.now();
  private pongTimeout: number | undefined;

  constructor(url: string, token: string, listener: ChannelListener) {
    this.socket = new ReconnectingSocket(url, null, {
      // Spread out, so that a restarted server is not met by every device at once.
      minReconnectionDelay: RETRY_SOONEST_MS * (1 + Math.random()),
      maxReconnectionDelay: RETRY_LATEST_MS,
      reconnectionDelayGrowFactor: 1.5,
      connectionTimeout: 8_000,
    });
    this.socket.onopen = () => this.send({ type: "hello", token, visible: !document.hidden });
    this.socket.onmessage = (event) => {
      this.stopWaiting();
      listener.message(JSON.parse(event.data));
    };
    this.socket.onclose = () => {
      this.stopWaiting();
      listener.lost();
    };
    const { signal } = this.closing;
    document.addEventListener("visibilitychange", () => this.reportVisibility(), { signal });
    addEventListener("online", () => this.reconnectOrPing(), { signal });
  }

  send(message: ClientMessage): void {
    if (this.isOpen) this.socket.send(JSON.stringify(message));
  }

  /** Any message from the server counts as the answer. */
  ping(): void {
    if (!this.isOpen || this.pongTimeout !== undefined) return;
    this.send({ type: "ping" });
    this.pongTimeout = setTimeout(() => this.socket.reconnect(), PONG_WITHIN_MS);
  }

  close(): void {
    this.closing.abort();
    clearInterval(this.pinging);
    this.stopWaiting();
    this.socket.onclose = null;
    this.socket.close();
  }

  private get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** A late tick means that the page was frozen, which need not have changed its visibility. */
  private tick(): void {
    if (Date.now() - this.tickedAt > FROZEN_AFTER_MS) this.reportVisibility();
    this.tickedAt = Date.now();
    this.ping();
  }

  private reportVisibility(): void {
    this.send({ type: "visibility", visible: !document.hidden });
    if (!document.hidden) this.reconnectOrPing();
  }

  private reconnectOrPing(): void {
    if (this.socket.readyState === WebSocket.CLOSED) this.socket.reconnect();
    else this.ping();
  }

  private stopWaiting(): void {
    clearTimeout(this.pongTimeout);
    this.pongTimeout = undefined;
  }
}
