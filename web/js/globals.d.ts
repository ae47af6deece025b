/** From the Go toolchain's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  mem: DataView;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** What main.js lends to the Go side. */
declare var knightwalk: object;

/** What the build puts in front of sw.js: the page's hashed copy, the tools, and every other file to keep. */
declare const RELEASE: { page: string; tools: string; files: string[] };
