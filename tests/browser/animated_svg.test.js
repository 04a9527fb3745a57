// The animated SVG, as Chromium plays it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { REDUCED_MOTION, SCENES, address, assertAlike, decode, inPage, isAlike, mismatch, open, read, render, write } from "./support.js";

/** When each frame of a GIF begins, and then when it ends, by Chromium's own decoder. */
function frameTimes(page, name) {
  return page.evaluate(async (url) => {
    const decoder = new ImageDecoder({ data: await (await fetch(url)).arrayBuffer(), type: "image/gif" });
    await decoder.tracks.ready;
    const times = [0];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      times.push(times.at(-1) + image.duration / 1000);
      image.close();
    }
    return times;
  }, address(name));
}

function setTime(page, milliseconds) {
  return page.evaluate((time) => {
    // One that has finished is no longer listed.
    window.animations ??= document.getAnimations();
    for (const animation of window.animations) {
      animation.pause();
      animation.currentTime = time;
    }
  }, milliseconds);
}

const viewportOf = ({ width, height }) => ({ width, height });
const shot = async (page) => decode(await page.screenshot({ omitBackground: true }));
const frame = (index) => decode(read(`${String(index).padStart(5, "0")}.png`));

for (const [name, yaml] of Object.entries(SCENES)) {
  test(`${name} shows the GIF's frames at the GIF's times, in two loops`, async (t) => {
    // The Rust tests show that these PNGs have the very pixels of the GIF.
    render(yaml, "-o", "a.gif", "-o", "a.svg", "-o", "{frame}.png", "--animate");
    write("a.html", inPage(read("a.svg")));
    const page = await open(t, "a.html", { viewport: viewportOf(frame(0)), loads: ["a.gif"] });
    const times = await frameTimes(page, "a.gif");
    const last = times.length - 2;
    for (const [loop, shares] of [[0, 0.01, 0.2, 0.55, 0.9, 1], [0, 0.1, 0.4, 0.7, 1]].entries()) {
      for (const index of shares.map((share) => Math.round(share * last))) {
        await setTime(page, loop * times.at(-1) + (times[index] + times[index + 1]) / 2);
        const [seen, what] = [await shot(page), `loop ${loop}, frame ${index}`];
        assertAlike(seen, frame(index), what);
        // Frames in a row may be within the tolerance of each other.
        for (const other of [index - 1, index + 1].filter((other) => other >= 0 && other <= last)) {
          assert.ok(mismatch(seen, frame(index)).mean < mismatch(seen, frame(other)).mean, what);
        }
      }
    }
  });
}

test("it plays in an <img>", async (t) => {
  const timing = "{solve: 1 step/s, path: skip, hold: 1s}";
  render(`{grid: 3x1, style: {cell: 100}, timing: ${timing}}`, "-o", "a.svg", "-o", "{frame}.png", "--animate");
  write("a.html", inPage('<img src="a.svg">'));
  const page = await open(t, "a.html", { viewport: viewportOf(frame(0)), loads: ["a.svg"] });
  // The test's own timeout ends the wait.
  for (const index of [1, 2, 3, 0]) while (!isAlike(await shot(page), frame(index)));
});

test("with reduced motion, or after its last play, it shows the finished picture", async (t) => {
  render("{grid: 6, generator: prim, style: {cell: 30, background: transparent}, timing: {loop: 2}}", "-o", "a.svg", "-o", "a.png", "--animate");
  write("a.html", inPage(read("a.svg")));
  const end = decode(read("a.png"));
  const still = await open(t, "a.html", { viewport: viewportOf(end), media: REDUCED_MOTION });
  assert.equal(await still.evaluate(() => document.getAnimations().length), 0);
  assertAlike(await shot(still), end, "reduced motion");

  const page = await open(t, "a.html", { viewport: viewportOf(end) });
  const period = await page.evaluate(() => document.getAnimations()[0].effect.getTiming().duration);
  await setTime(page, period + 100);
  assert.ok(!isAlike(await shot(page), end));
  await setTime(page, 2 * period + 100);
  assertAlike(await shot(page), end, "after two plays");
});

test("no earlier tile shows between later ones, at any zoom", async (t) => {
  // Only what is painted over is light.
  const colors = "{floor: white, frontier: white, expanded: '#000040', path: '#400000', wall: '#303030'}";
  render(`{grid: 30, generator: prim, solvers: bfs, goal: farthest, style: {cell: 9, legend: no, captions: no, colors: ${colors}}}`, "-o", "a.svg", "--animate");
  for (const zoom of [0.83, 1.37, 1.5]) {
    write("a.html", inPage(read("a.svg").toString().replace("<svg", `<svg style="zoom: ${zoom}"`)));
    const page = await open(t, "a.html", { media: REDUCED_MOTION });
    const clip = { x: 70 * zoom, y: 70 * zoom, width: 120 * zoom, height: 120 * zoom };
    const { data } = decode(await page.screenshot({ clip }));
    assert.ok(data.every((value, at) => at % 4 === 3 || value <= 0x48), `zoom ${zoom}`);
  }
});
