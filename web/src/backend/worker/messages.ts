// What the page and its worker send each other.

export type Route =
  | "ping"
  | "check"
  | "open-table"
  | "review"
  | "figures"
  | "record"
  | "review-file"
  | "keep-records";

export type ToWorker =
  /** `process` names this worker among the tabs. */
  | { type: "start"; process: string }
  | { type: "keep-snapshot" }
  | { type: "request"; id: number; route: Route; body: object; file?: Blob }
  | { type: "open"; channel: number; code: string }
  | { type: "send"; channel: number; message: object }
  | { type: "close"; channel: number };

export type Failure = "download" | "unsupported" | "crashed";

/** As in `idoubtit/browser/store.py`: whether storage holds all that has been played. */
export type Saving = "saved" | "unsaved" | "overtaken";

export type FromWorker =
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "failed"; failure: Failure }
  | { type: "saving"; saving: Saving }
  | { type: "outcome"; id: number; json: string }
  /** An array of a table's messages. */
  | { type: "messages"; channel: number; json: string };

/** A worker holds the lock of this name for as long as it runs. */
export const PROCESS_LOCK = "cheat-process-";
