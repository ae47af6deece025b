// Runs a Go program in a Web Worker. The page sends the compiled program;
// other messages wait until that has set its own handler.
importScripts("./wasm_exec.js");

/** @type {MessageEvent[]} */
const early = [];

self.onmessage = (event) => {
  if (event.data instanceof WebAssembly.Module) {
    run(event.data).catch(reportError);
  } else {
    early.push(event);
  }
};

/** @param {WebAssembly.Module} module */
async function run(module) {
  const go = new Go();
  const running = go.run(await WebAssembly.instantiate(module, go.importObject));
  for (const event of early.splice(0)) {
    self.onmessage?.(event);
  }
  await running;
  throw new Error("the program has stopped");
}
