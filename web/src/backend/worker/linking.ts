// Shortens the linking of Python's interpreter, which no snapshot can spare a start.

const MAX_ADAPTER_BYTES = 100;

/** Linking compiles hundreds of tiny adapters, of which few differ. This compiles each kind once. */
export function reuseAdapters(): void {
  const compiled = new Map<string, WebAssembly.Module>();
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (!(bytes.length < MAX_ADAPTER_BYTES)) return new Module(bytes);
      const key = bytes.join();
      const module = compiled.get(key) ?? new Module(bytes);
      compiled.set(key, module);
      return module;
    },
  });
}

/** Each export takes time to link, and nearly half are for extensions in C++, which none here is. */
export function withoutCppExports({ exports }: WebAssembly.Instance): WebAssembly.Instance {
  const used = Object.entries(exports).filter(([name]) => !name.startsWith("_Z"));
  return { exports: Object.fromEntries(used) };
}

/** Linking throws and catches hundreds of errors, whose stack traces are slow to make. */
export async function withoutStackTraces<T>(link: () => Promise<T>): Promise<T> {
  const { stackTraceLimit } = Error as { stackTraceLimit?: number };
  Object.assign(Error, { stackTraceLimit: 0 });
  return link().finally(() => Object.assign(Error, { stackTraceLimit }));
}
