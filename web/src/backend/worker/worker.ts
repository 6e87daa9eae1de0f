// The Web Worker: starts Python, and passes the page's messages to `idoubtit/browser/worker.py`.

import type { PyodideAPI } from "pyodide";
import { Database } from "./database";
import { Downloads, StartFailed } from "./download";
import { type FromWorker, PROCESS_LOCK, type Route, type Saving, type ToWorker } from "./messages";
import { ENTRY_POINT, startPython } from "./python";
import { SnapshotStore } from "./snapshot";

interface Session {
  close(): void;
}

interface PythonWorker {
  store: { on_entry(code: string, number: number): void };
  request(route: Route, body: string, file: Uint8Array): Promise<string>;
  open_session(code: string, post: (json: string) => void): Session;
  receive(session: Session, message: string): Promise<void>;
}

const post = (message: FromWorker) => postMessage(message);

/** The address of the site's folder. This script is in `assets`. */
const site = new URL("..", location.href).href;
const snapshots = new SnapshotStore(site);
const downloads = new Downloads(site, (fraction) => post({ type: "progress", fraction }));
// The page may not be listening yet, so a failure is reported in answer to "start".
const starting = startPython(downloads, snapshots.read());
starting.catch(() => {});

let pyodide: PyodideAPI;
let python: PythonWorker;
/** A session takes one message at a time, so each is a promise that follows its last message. */
const sessions = new Map<number, Promise<Session>>();

async function start(process: string): Promise<void> {
  const [started] = await Promise.all([starting, holdLock(process)]);
  pyodide = started.pyodide;
  const database = new Database(site);
  python = pyodide
    .pyimport(ENTRY_POINT)
    .Worker(process, database, (saving: Saving) => post({ type: "saving", saving }), `${site}#`);
  database.onEntry((code, number) => python.store.on_entry(code, number));
  post({ type: "ready" });
}

async function keepSnapshot(): Promise<void> {
  const started = await starting;
  const { made } = started;
  started.made = undefined;
  if (made) await snapshots.keep(made);
}

/** The browser releases it when this worker ends, which is how others know. */
function holdLock(process: string): Promise<unknown> {
  return new Promise((held) => {
    const forEver = () => new Promise(() => held(true));
    (navigator.locks?.request(PROCESS_LOCK + process, forEver) ?? Promise.reject()).catch(held);
  });
}

function inTurn(channel: number, task: (session: Session) => unknown): Promise<unknown> {
  const before = sessions.get(channel) as Promise<Session>;
  const after = before.then(task).then(() => before);
  sessions.set(channel, after);
  return after;
}

async function handle(message: ToWorker): Promise<void> {
  switch (message.type) {
    case "start":
      return start(message.process);
    case "keep-snapshot":
      return keepSnapshot();
    case "request": {
      pyodide.checkInterrupt(); // throws after a fatal error, when a request would only wait
      const file = new Uint8Array((await message.file?.arrayBuffer()) ?? new ArrayBuffer(0));
      const json = await python.request(message.route, JSON.stringify(message.body), file);
      return post({ type: "outcome", id: message.id, json });
    }
    case "open": {
      const { channel, code } = message;
      const session = python.open_session(code, (json) =>
        post({ type: "messages", channel, json }),
      );
      sessions.set(channel, Promise.resolve(session));
      return;
    }
    case "send":
      await inTurn(message.channel, (to) => python.receive(to, JSON.stringify(message.message)));
      return;
    case "close":
      await inTurn(message.channel, (session) => {
        session.close();
        sessions.delete(message.channel);
      });
      return;
    default:
      message satisfies never;
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) =>
  handle(data).catch((error) => {
    if (!(error instanceof StartFailed)) console.error(error);
    post({ type: "failed", failure: error instanceof StartFailed ? error.failure : "crashed" });
  });
