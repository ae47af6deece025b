/** From the Go toolchain's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  mem: DataView;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** What main.js lends to the Go side. */
declare var knightwalk: object;

/** What the build puts in front of sw.js: the page's hashed copy, the files to keep at once, and those to keep once asked for. */
declare const RELEASE: { page: string; files: string[]; later: string[] };
