// The page's film, decoded and held to the command line's frames; and the far view's colours, which a shader paints.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import * as suite from "node:test";
import { PNG } from "pngjs";
import { countColor, difference, findProgram, knightwalk, until, useBrowser } from "./harness.js";

const { test } = suite;
const open = useBrowser(suite);

const ffmpeg = (program, ...args) => execFileSync(findProgram(program.toUpperCase(), program), ["-v", "error", ...args], { maxBuffer: 1 << 28 });

async function startFilm(tab, size, seconds) {
  for (const [field, value] of Object.entries({ format: "webm", size, seconds })) await tab.fill(`#export-${field}`, value);
  await tab.click("#export-start");
}

test("a film can be cancelled, and the next decodes to the command line's frames", async (t) => {
  const folder = mkdtempSync(path.join(tmpdir(), "knightwalk-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const session = await open.shared.browser.target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: folder });
  const tab = await (await open(t, "#rule=A362027")).settled();
  await tab.click("#export-open");
  assert.equal(await tab.visible("#export-seconds"), false);
  await startFilm(tab, "320", "soon");
  await tab.says("#export-problem", /number of seconds/);
  await startFilm(tab, "320", "600");
  await tab.says("#export-count", /of 18,000 frames/);
  await tab.click("#export-cancel");
  await tab.says("#export-news", /Cancelled/);
  await until("the worker to end", () => tab.page.workers().length === 1);

  await startFilm(tab, "320", "2.5");
  const film = path.join(folder, "a362027.webm");
  await until("the film", async () => assert.equal(await tab.text("#export-problem"), "") ?? existsSync(film));
  assert.match(String(ffmpeg("ffprobe", "-show_streams", "-show_format", film)), /codec_name=vp9[^]*#s=[^]*duration=2\.[45]/);
  const [width, height, frames] = [320, 180, 75];
  const pixels = ffmpeg("ffmpeg", "-i", film, "-f", "rawvideo", "-pix_fmt", "rgba", "-");
  assert.equal(pixels.length, 4 * width * height * frames);
  knightwalk("draw", "A362027", "--size", "320", "--seconds", "2.5", "-o", path.join(folder, "%d.png"));
  const painted = (i) => PNG.sync.read(readFileSync(path.join(folder, `${i + 1}.png`)));
  for (const i of [0, 40, frames - 1]) {
    const decoded = { width, height, data: pixels.subarray(4 * width * height * i, 4 * width * height * (i + 1)) };
    const [own, other] = [difference(decoded, painted(i)), difference(decoded, painted((i + 37) % frames))];
    assert.ok(own < 0.01 && other > 0.02, `frame ${i} differs from its own by ${own}, and from another by ${other}`);
  }
});

test("direction and the palettes colour the far view", async (t) => {
  const tab = await (await open(t, "#rule=least max(crowd, 4); limit 12000&move=end")).settled();
  await tab.click("#explore-tab");
  await tab.page.select("#palette", "laps");
  await tab.settled();
  assert.ok(countColor(await tab.pixels(), 0xd9bf4a) > 1000, "the palest of the laps");
  await tab.click("#color-direction");
  await tab.says("#legend", /direction/);
  await tab.settled();
  const picture = await tab.pixels();
  // The wheel's colours for the four leaps that the sectors keep to.
  for (const color of [0xe35e27, 0x55aa45, 0x1a75c2, 0x8e2eac]) assert.ok(countColor(picture, color) > 2000, color.toString(16));
});
