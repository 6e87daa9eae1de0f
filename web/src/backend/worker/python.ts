// Downloads and starts Python, with the game's code. `scripts/site/build.py` writes its files.

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Failure } from "./messages";

const { folder, bytes, lock } = JSON.parse(import.meta.env.VITE_PYTHON);
const LIBRARY = "/lib/library.zip";
const EXTENSIONS = "/lib/extensions";

export class StartFailed extends Error {
  constructor(readonly failure: Failure) {
    super(failure);
  }
}

/** Rejects with `StartFailed`. */
export function startPython(site: string, onProgress: (fraction: number) => void) {
  const indexURL = `${site}${folder}/`;
  return new Promise<PyodideAPI>((resolve, reject) => {
    const fail = (failure: Failure) => (): Promise<never> => {
      reject(new StartFailed(failure));
      return new Promise(() => {});
    };
    const read = progressReader(onProgress, fail("download"));
    const download = (name: string) => fetch(indexURL + name).then(read, fail("download"));

    // Pyodide fetches this file itself, and only warns if that fails. It also needs a media type
    // that not every host sends. A browser keeps compiled code only for the host's own response.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (fetching, imports) => {
      const response = await Promise.resolve(fetching).catch(fail("download"));
      const whole = read(response.clone());
      const starting =
        response.headers.get("content-type") === "application/wasm"
          ? instantiate(response, imports)
          : WebAssembly.instantiate(await whole, imports);
      return starting.catch(() => whole.then(fail("unsupported")));
    };

    const files = Promise.all([download("library.zip"), download("msgspec.wasm")]);
    const script = (name: string) =>
      import(/* @vite-ignore */ indexURL + name).catch(fail("download"));
    const engine = script("pyodide.asm.js");
    script("pyodide.js")
      .then((loader: { loadPyodide: typeof loadPyodide }) =>
        loader.loadPyodide({
          indexURL,
          createPyodideModule: async (settings) => (await engine).default(settings),
          lockFileContents: lock,
          packageBaseUrl: indexURL,
          stdLibURL: "data:,", // the library has those parts of it that are used
          env: { PYTHONPATH: LIBRARY },
          async fsInit(fileSystem) {
            const [library, msgspec] = await files;
            fileSystem.mkdirTree(EXTENSIONS);
            fileSystem.writeFile(LIBRARY, new Uint8Array(library));
            fileSystem.writeFile(`${EXTENSIONS}/_core.so`, new Uint8Array(msgspec));
          },
        }),
      )
      .then(resolve, fail("unsupported"));
  });
}

/** Reads whole responses, reporting their progress together. One that breaks off fails. */
function progressReader(onProgress: (fraction: number) => void, fail: () => Promise<never>) {
  let received = 0;
  const count = (chunk: Uint8Array, output: TransformStreamDefaultController) => {
    received += chunk.length;
    onProgress(received / bytes);
    output.enqueue(chunk);
  };
  return async (response: Response): Promise<ArrayBuffer> => {
    // Some hosts answer with a page, and no error, for a file that they lack.
    const isPage = response.headers.get("content-type")?.startsWith("text/html");
    if (!response.ok || isPage) return fail();
    const counted = response.body?.pipeThrough(new TransformStream({ transform: count }));
    return new Response(counted).arrayBuffer().catch(fail);
  };
}
