// The backend as the server that served this page: its HTTP routes and its sockets.

import { type Backend, MAX_FILE_BYTES } from "../backend";
import { request } from "./http";
import { SocketChannel } from "./socket";

const tablePath = (code: string) => `/api/tables/${encodeURIComponent(code)}`;
const gamePath = (id: string) => `/api/games/${encodeURIComponent(id)}`;
const socketUrl = (code: string) =>
  `${location.origin.replace("http", "ws")}${tablePath(code)}/socket`;

// A part of the client that cannot be fetched may be gone with an upgrade: any answer will tell.
addEventListener("vite:preloadError", () => request("/healthz").catch(() => {}));

export const backend: Backend = {
  check: (rules, levels) => request("/api/check", { rules, levels }),

  rooms: { here: true, elsewhere: null },
  openTable: (table) => request("/api/tables", table),
  findRoom: (code) => request(tablePath(code)),
  joinRoom: (code, body) => request(`${tablePath(code)}/members`, body),
  playNow: (body) => request("/api/play-now", body),
  qrCodeUrl: (code) => `${tablePath(code)}/qr.svg`,
  openChannel: ({ code, token }, listener) => new SocketChannel(socketUrl(code), token, listener),

  review: (id, { visitor }) => request(gamePath(id) + (visitor ? "?visitor" : "")),
  reviewFile: (file, game) => request(`/api/review?game=${game}`, file.slice(0, MAX_FILE_BYTES)),
  figures: (id) => request(`${gamePath(id)}/figures`),
  recordDownload: async (id) => ({ url: `${gamePath(id)}/record`, fileName: "" }),
  reviewable: (ids) => request(`/api/games?${new URLSearchParams(ids.map((id) => ["name", id]))}`),
  exportRecords: async () => new Map(),
  importRecords: async () => {},
};
