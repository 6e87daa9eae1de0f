// Starts Python with the game's code imported: from a snapshot if there is one, or else afresh.

import type { loadPyodide, PyodideAPI, PyodideConfig } from "pyodide";
import { type Downloads, failAs } from "./download";
import { reuseAdapters, withoutCppExports, withoutStackTraces } from "./linking";
import type { Snapshot } from "./snapshot";

type CreateModule = NonNullable<PyodideConfig["createPyodideModule"]>;

const { lock } = JSON.parse(import.meta.env.VITE_PYTHON);
const LIBRARY = "/lib/library.zip";
const EXTENSIONS = "/lib/extensions";
const MSGSPEC = `${EXTENSIONS}/_core.so`;
/** An address for what Pyodide would fetch itself, when it only warns of a failure. */
const NOTHING = "data:,";

export const ENTRY_POINT = "idoubtit.browser.worker";
/** What is imported lasts for ever, so the collector need never look at it. */
const IMPORT_GAME = `import gc; gc.disable()
from ${ENTRY_POINT} import study_types; study_types()
gc.freeze(); gc.enable()`;

interface Started {
  pyodide: PyodideAPI;
  /** A snapshot for next time, if Python was started afresh. */
  made?: Uint8Array<ArrayBuffer>;
}

/** Rejects with `StartFailed`. */
export async function startPython(
  downloads: Downloads,
  kept: Promise<Snapshot | undefined>,
): Promise<Started> {
  reuseAdapters();
  const compiling = downloads.compiled("pyodide.asm.wasm");
  // This comes last, as it can arrive while the interpreter is being linked.
  const library = downloads.file("library.zip", compiling);
  Promise.allSettled([compiling, library]).then(() => downloads.finish());
  const [interpreter, loader, engine, msgspec, snapshot] = await Promise.all([
    compiling,
    downloads.script<{ loadPyodide: typeof loadPyodide }>("pyodide.js"),
    downloads.script<{ default: CreateModule }>("pyodide.asm.js"),
    downloads.file("msgspec.wasm"),
    kept,
  ]);

  // msgspec is linked before Python runs, so that it has the same addresses at every start. That
  // is what lets a snapshot include it, and all that imports it.
  const createPyodideModule: CreateModule = async (settings) => {
    const locateFile = () => URL.createObjectURL(new Blob([msgspec]));
    const linked = { ...settings, dynamicLibraries: [MSGSPEC], locateFile };
    const module = await withoutStackTraces(() => engine.default(linked));
    if (snapshot && settings.noInitialRun) {
      (module as unknown as Growable).growMemory(snapshot.memoryBytes);
      await snapshot.writeTo(module.HEAPU8);
    }
    return module;
  };

  const load = (options: PyodideConfig) =>
    new Promise<PyodideAPI>((resolve, reject) => {
      // Pyodide would only warn of a failure in one of these steps.
      const orStop = <T>(step: Promise<T>) => new Promise<T>((done) => step.then(done, reject));
      const libraryArrived = orStop(library);
      // It has no option for a module that is compiled already.
      WebAssembly.instantiateStreaming = async (_, imports) => ({
        module: interpreter,
        instance: withoutCppExports(await orStop(WebAssembly.instantiate(interpreter, imports))),
      });
      loader
        .loadPyodide({
          ...options,
          createPyodideModule,
          indexURL: NOTHING,
          stdLibURL: NOTHING, // the library has those parts of it that are used
          lockFileContents: lock,
          env: { PYTHONPATH: LIBRARY },
          async fsInit(fileSystem) {
            fileSystem.mkdirTree(EXTENSIONS);
            fileSystem.writeFile(LIBRARY, await libraryArrived);
            fileSystem.writeFile(MSGSPEC, msgspec);
          },
        })
        .then(resolve, reject);
    });

  const restored = snapshot && (await load({ _loadSnapshot: snapshot.header }).catch(() => {}));
  if (restored) return { pyodide: restored };
  const pyodide = await load({ _makeSnapshot: true }).catch(() =>
    library.then(failAs("unsupported")),
  );
  pyodide.runPython(IMPORT_GAME);
  return { pyodide, made: pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer> };
}

interface Growable {
  growMemory(bytes: number): void;
}
