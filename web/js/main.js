// Loads the page's two programs, and lends the Go side the few services that
// must be JavaScript.
import { tameEbitengine } from "./ebitengine.js";

/** @typedef {{ url: string, size: number }} Program */

const root = document.documentElement;
const embedded = new URLSearchParams(location.search).has("embed");
root.toggleAttribute("data-embedded", embedded);

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{ app: Program, worker: Program, tools: Program, script: string }} */
const files = JSON.parse(element("files").textContent ?? "");

/** @param {string} sentence */
function fail(sentence) {
  element("error").textContent = sentence;
  element("loading-text").textContent = sentence;
  element("loading-progress").hidden = true;
  element("app").removeAttribute("data-drawn");
  element("app").setAttribute("data-failed", "");
}

function hasWebGL2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/**
 * Compiles a program while it downloads. The response is rebuilt, since not
 * every static host knows the type of a .wasm file.
 * @param {Program} program
 * @param {(bytes: number) => void} progress
 */
async function compile(program, progress) {
  const response = await fetch(program.url);
  if (!response.ok || !response.body) {
    throw new Error(`the server answered ${response.status}`);
  }
  const counted = response.body.pipeThrough(
    new TransformStream({
      transform(chunk, stream) {
        progress(chunk.length);
        stream.enqueue(chunk);
      },
    }),
  );
  return WebAssembly.compileStreaming(new Response(counted, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * Starts a worker. Messages sent to it wait until its program runs.
 * @param {Promise<WebAssembly.Module>} program
 */
function spawn(program) {
  const worker = new Worker(files.script);
  program.then(
    (module) => worker.postMessage(module),
    () => worker.dispatchEvent(new ErrorEvent("error")),
  );
  return worker;
}

async function start() {
  const bar = /** @type {HTMLProgressElement} */ (element("loading-progress"));
  bar.max = files.app.size + files.worker.size;
  bar.value = 0;
  const count = (/** @type {number} */ bytes) => void (bar.value += bytes);
  /** @type {Record<string, Promise<WebAssembly.Module>>} */
  const programs = { app: compile(files.app, count), worker: compile(files.worker, count) };
  const [app] = await Promise.all([programs.app, programs.worker]);

  const go = new Go();
  const board = tameEbitengine(element("stage"), go);
  const instance = await WebAssembly.instantiate(app, go.importObject);
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  globalThis.knightwalk = {
    ...board,
    embedded,
    fail,
    calm: () => calm.matches,
    /** @param {"worker" | "tools"} name */
    spawn(name) {
      // The tools are loaded when first used, and again if that failed.
      programs[name] ??= compile(files[name], () => {});
      programs[name].catch(() => delete programs[name]);
      return spawn(programs[name]);
    },
  };
  go.run(instance).then(() => fail("Knightwalk has stopped. Reload the page to go on from here."));
  element("app").removeAttribute("data-loading");
  if (!embedded) {
    // Without it the page only lacks its offline copy.
    navigator.serviceWorker?.register("sw.js").catch(() => {});
  }
}

if (!hasWebGL2()) {
  fail("This browser has no WebGL 2, which the board needs. Turn on hardware acceleration, or try another browser.");
} else if (typeof WebAssembly !== "object") {
  fail("This browser has WebAssembly turned off, which Knightwalk needs.");
} else {
  start().catch((error) => fail(`Knightwalk could not be downloaded (${error.message}). Check the connection and reload the page.`));
}
