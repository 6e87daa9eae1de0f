// The backend of the static site: the same Python as the server's, in a Web Worker.

import { message } from "../../text";
import { type Backend, MAX_FILE_BYTES, Refused } from "../backend";
import { WorkerChannel } from "./channel";
import type { Route } from "./messages";
import { exportRecords, reviewable } from "./records";
import { supervisor } from "./supervisor";

const ask = <T>(route: Route, body: object, file?: Blob) =>
  supervisor.request<T>({ route, body, file });

function noRooms(): never {
  throw new Refused(message("problem-no-rooms"));
}

export const backend: Backend = {
  check: (rules, levels) => ask("check", { rules, levels }),

  rooms: { here: false, elsewhere: import.meta.env.VITE_ROOMS_URL || null },
  openTable: async (table) => (table.kind === "room" ? noRooms() : ask("open-table", table)),
  findRoom: async () => noRooms(),
  joinRoom: async () => noRooms(),
  playNow: async () => noRooms(),
  qrCodeUrl: noRooms,
  openChannel: (ticket, listener) => new WorkerChannel(ticket, listener),

  review: (name, { visitor }) => ask("review", { name, visitor }),
  reviewFile: (file, number) => ask("review-file", { number }, file.slice(0, MAX_FILE_BYTES)),
  figures: (name) => ask("figures", { name }),
  async recordDownload(name) {
    const record = new Blob([await ask<string>("record", { name })], { type: "application/json" });
    return { url: URL.createObjectURL(record), fileName: `cheat-${name.slice(0, 16)}.json` };
  },
  reviewable,
  exportRecords,
  async importRecords(records) {
    if (records.size === 0) return;
    await ask("keep-records", {}, new Blob([JSON.stringify(Object.fromEntries(records))]));
  },
};
