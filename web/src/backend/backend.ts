// What the pages need from whatever runs the tables, however that is reached.

import type {
  CheckResult,
  ClientMessage,
  Figures,
  Hello,
  JoinRequest,
  NewTable,
  Ping,
  Reviewed,
  RoomSummary,
  SeatWanted,
  ServerMessage,
  Ticket,
  Visibility,
} from "../protocol";
import type { Text } from "../text";

/** A huge file is cut to this length, so that it is refused without all of it being read. */
export const MAX_FILE_BYTES = 4 * 2 ** 20;

/** A promise from any of these methods rejects only with `Refused`. */
export interface Backend {
  /** The rules in words, with any advice, or why they cannot be played. */
  check(rules: object, levels: string[]): Promise<CheckResult>;

  /** Whether this backend hosts rooms and, if not, the address of a server that does. */
  rooms: { here: boolean; elsewhere: string | null };
  openTable(table: NewTable): Promise<Ticket>;
  findRoom(code: string): Promise<RoomSummary>;
  joinRoom(code: string, request: JoinRequest): Promise<Ticket>;
  playNow(request: SeatWanted): Promise<Ticket>;
  /** The address of a picture: the QR code of a room's link. */
  qrCodeUrl(code: string): string;
  /** Starts exchanging messages with a table, as the member that holds `ticket`. */
  openChannel(ticket: Ticket, listener: ChannelListener): Channel;

  /** The review of a finished game. It calls no seat "you" for a `visitor`, who did not play. */
  review(id: string, reader: { visitor: boolean }): Promise<Reviewed>;
  /** The review of one game, counted from 1, in a file of records. */
  reviewFile(file: Blob, game: number): Promise<Reviewed>;
  /** Each seat's figures for a finished game. */
  figures(id: string): Promise<Figures[]>;
  /** Where a finished game's record can be downloaded. */
  recordDownload(id: string): Promise<Download>;
  /** Those of up to 50 finished games whose records are here, so that they can be reviewed. */
  reviewable(ids: string[]): Promise<string[]>;
  /** By game, the records of which this browser has the only copy. A server keeps its own. */
  exportRecords(ids: string[]): Promise<Map<string, string>>;
  /** Keeps all of them or none, if this browser is where records are kept. */
  importRecords(records: Map<string, string>): Promise<void>;
}

/** A message that the table answers. The channel sends all other kinds by itself. */
export type Question = Exclude<ClientMessage, Hello | Visibility | Ping>;

/**
 * Carries messages to and from one table. It says hello, reports when the page is hidden, and
 * reopens itself after a break. Each time that it opens, the table sends a whole `update`.
 */
export interface Channel {
  /** Sends now or not at all: a message is dropped while the channel is broken. */
  send(question: Question): void;
  /** Checks that the other end still answers, and reopens the channel if it does not. */
  ping(): void;
  close(): void;
}

export interface ChannelListener {
  message(message: ServerMessage): void;
  /** The channel has broken, and is trying to reopen. */
  lost(): void;
}

export interface Download {
  url: string;
  /** Empty if the response at `url` names the file. */
  fileName: string;
}

/** Why a request failed. Its `text` is for the player. */
export class Refused extends Error {
  constructor(
    readonly text: Text,
    readonly kind: "not-found" | "unreviewable" | "temporary" | "other" = "other",
  ) {
    super(typeof text === "string" ? text : text.id);
  }
}
