// Links, and what the page says when something is wrong.
import assert from "node:assert/strict";
import * as suite from "node:test";
import { difference, knightwalk, phone, until, useBrowser } from "./harness.js";

const { test } = suite;
const open = useBrowser(suite);

test("a link made in one tab restores the same picture in another", async (t) => {
  await open.shared.browser.defaultBrowserContext().overridePermissions(open.shared.server.address, ["clipboard-read", "clipboard-sanitized-write"]);
  const first = await (await open(t, "#rule=A329518&move=2015")).settled();
  await first.page.mouse.move(200, 200);
  await first.page.mouse.wheel({ deltaY: 350 });
  await first.settled();
  await first.click("#share");
  const link = await first.page.evaluate(() => location.href);
  assert.match(link, /#s=[\w-]{10,117}$/);
  await first.says("#shared-note", /copied/);
  assert.equal(await first.page.evaluate(() => navigator.clipboard.readText()), link);
  const [state, picture] = [await first.state(), await first.pixels()];

  // A chat program has added a query and a full stop.
  const second = await (await open(t, `${link.replace("#", "?from=chat#")}.`)).settled();
  const restored = await second.state();
  assert.deepEqual([restored.move, restored.number], [2015, 2668]);
  for (const key of ["x", "y", "zoom"]) assert.ok(Math.abs(restored[key] - state[key]) < 0.01, key);
  assert.ok(difference(picture, await second.pixels()) < 0.002);
  assert.ok(await second.visible("#big-play"));
});

test("a link from the command line opens, also when pasted into an open tab", async (t) => {
  const tab = await open(t, "#rule=A362027&move=end");
  await tab.reaches({ move: 129 });
  await tab.go(new URL(knightwalk("link", "piece zebra", "--move", "3")).hash);
  await tab.reaches({ move: 3, number: 20, moves: 4633 });
  assert.equal(await tab.text("#rule"), "piece zebra");
  await tab.go("#rule=piece%20knight+ferz&move=end");
  await tab.reaches({ move: 1050, number: 858 });
});

test("the address follows the state", async (t) => {
  const tab = await open(t, "#rule=A316667&move=7");
  await tab.reaches({ move: 7 });
  await tab.click("#forward");
  await until("a new address", () => tab.page.evaluate(() => location.hash.startsWith("#s=")));
  await tab.page.reload();
  await tab.drawn();
  await tab.reaches({ move: 8, number: 5 });
});

test("a damaged link says so, and leaves a working page", async (t) => {
  const tab = await open(t, new URL(knightwalk("link", "A362027", "--move", "5")).hash.slice(0, -3));
  await tab.says("#error", /damaged|cut short/);
  await tab.says("#error", /not the one from that link/);
  await tab.click("#forward");
  await tab.reaches({ move: 1 });
});

test("a move past the end says so", async (t) => {
  const tab = await open(t, "#rule=A362027&move=500");
  await tab.says("#error", /no move 500.*129 moves/);
  await tab.reaches({ move: 129, number: 50 });
});

test("a link whose rule does not parse shows it in the editor", async (t) => {
  const tab = await open(t, "#rule=least%20crwod&move=9");
  await tab.says("#error", /line 1, column 7: no name "crwod"; did you mean "crowd"\?/);
  assert.equal(await tab.text("#rule"), "least crwod");
});

test("without WebGL 2 there is a sentence and a still picture", async (t) => {
  const before = (page) => page.evaluateOnNewDocument(() => void (HTMLCanvasElement.prototype.getContext = () => null));
  const tab = await open(t, "", { before, ready: false });
  await tab.says("#error", /no WebGL 2/);
  assert.ok(await tab.visible("#loading-text"));
  assert.ok(await tab.page.$eval("#loading img", (image) => image.decode().then(() => image.naturalWidth > 0)));
});

test("loading shows progress, and a failed download says so", async (t) => {
  let held;
  const before = async (page) => {
    await page.setBypassServiceWorker(true);
    await page.setCacheEnabled(false);
    await page.setRequestInterception(true);
    page.on("request", (request) => (/app\.\w+\.wasm/.test(request.url()) ? (held = request) : request.continue()));
  };
  const tab = await open(t, "", { before, ready: false });
  await until("some progress", () => tab.page.$eval("#loading-progress", (bar) => bar.value > 0 && bar.value < bar.max));
  await held.abort();
  await tab.says("#error", /could not be downloaded/);
  assert.ok(await tab.visible("#loading-text"));
});

test("the page asks no other host for anything", async (t) => {
  const hosts = new Set();
  const tab = await open(t, "#rule=A316667", { before: (page) => page.on("request", (request) => hosts.add(new URL(request.url()).origin)) });
  await tab.click("#walks");
  await tab.settled();
  assert.deepEqual([...hosts], [new URL(open.shared.server.address).origin]);
});

test("on a phone, Share opens the system's sheet", async (t) => {
  const before = (page) => page.evaluateOnNewDocument(() => void (navigator.share = async (data) => void (window.sharedData = data)));
  const tab = await (await open(t, "#rule=A362027&move=5", { viewport: phone, before })).settled();
  await tab.page.tap("#share");
  assert.ok(await until("the sheet", () => tab.page.evaluate(() => window.sharedData?.url === location.href)));
});
