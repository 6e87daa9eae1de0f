// Fetches Python's files, which `scripts/site/build.py` writes, and reports their progress together.

import type { Failure } from "./messages";

const { folder, bytes } = JSON.parse(import.meta.env.VITE_PYTHON);
/** Progress is reported in steps of this size, as each report redraws the page. */
const STEP_BYTES = 200_000;

export class StartFailed extends Error {
  constructor(readonly failure: Failure) {
    super(failure);
  }
}

export const failAs = (failure: Failure) => (): never => {
  throw new StartFailed(failure);
};

const isWebAssembly = ({ headers }: Response) => headers.get("content-type") === "application/wasm";

/** Each method rejects with `StartFailed`. */
export class Downloads {
  private readonly folder: string;
  private received = 0;
  private reported = 0;

  constructor(
    site: string,
    private readonly onProgress: (fraction: number) => void,
  ) {
    this.folder = `${site}${folder}/`;
  }

  script<Exports>(name: string): Promise<Exports> {
    return import(/* @vite-ignore */ this.folder + name).catch(failAs("download"));
  }

  /** If it has to be downloaded, that waits for `after`. */
  async file(name: string, after?: Promise<unknown>): Promise<Uint8Array<ArrayBuffer>> {
    const kept = await this.kept(name);
    if (kept) return new Uint8Array(await kept.arrayBuffer());
    await after;
    return this.read(await this.fetch(name));
  }

  /** A browser keeps compiled code only for the host's own response, if that has the right type. */
  async compiled(name: string): Promise<WebAssembly.Module> {
    const [response, kept] = await Promise.all([this.fetch(name), this.kept(name)]);
    if (kept && isWebAssembly(response)) {
      return WebAssembly.compileStreaming(response).catch(failAs("unsupported"));
    }
    const whole = this.read(response.clone());
    const compiling = isWebAssembly(response)
      ? WebAssembly.compileStreaming(response)
      : whole.then(WebAssembly.compile);
    const [module] = await Promise.all([
      compiling.catch(() => whole.then(failAs("unsupported"))),
      whole,
    ]);
    return module;
  }

  /** Says that all has arrived, whether it was counted or not. */
  finish(): void {
    this.onProgress(1);
  }

  /** The service worker's copy, which is quicker to take from here, and has no progress to show. */
  private async kept(name: string): Promise<Response | undefined> {
    try {
      return await caches.match(this.folder + name);
    } catch {
      // Storage is blocked, or the page is on plain HTTP.
    }
  }

  private async fetch(name: string): Promise<Response> {
    const response = await fetch(this.folder + name).catch(failAs("download"));
    // Some hosts answer with a page, and no error, for a file that they lack.
    const isPage = response.headers.get("content-type")?.startsWith("text/html");
    return response.ok && !isPage ? response : failAs("download")();
  }

  private async read({ body }: Response): Promise<Uint8Array<ArrayBuffer>> {
    const transform = (chunk: Uint8Array, output: TransformStreamDefaultController) => {
      this.count(chunk.length);
      output.enqueue(chunk);
    };
    const counted = new Response(body?.pipeThrough(new TransformStream({ transform })));
    return new Uint8Array(await counted.arrayBuffer().catch(failAs("download")));
  }

  private count(more: number): void {
    this.received += more;
    if (this.received < this.reported + STEP_BYTES) return;
    this.reported = this.received;
    this.onProgress(this.received / bytes);
  }
}
