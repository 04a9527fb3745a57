// A page shows a figure at whatever width it has. The maze must stay the same maze.

import assert from "node:assert/strict";
import { test } from "node:test";

import { REDUCED_MOTION, decode, open, openPlayer, painted, read, render, write } from "./support.js";

/** Only walls are dark, so that they can be told from all else. */
const COLORS = "{wall: black, floor: white, frontier: white, expanded: white, path: white, start: white, goal: white}";
const STYLE = `legend: no, captions: no, color_by: flat, colors: ${COLORS}`;
const MAZES = {
  "a 40x40 race": `{grid: 40, generator: backtracker, solvers: [bfs, astar], style: {${STYLE}}}`,
  "thick walls": `{grid: 24, generator: prim, style: {walls: thick, cell: 12, ${STYLE}}}`,
  hexagons: `{grid: 16, shape: hex, generator: prim, style: {cell: 24, ${STYLE}}}`,
  rings: `{grid: 9, shape: polar, generator: prim, style: {cell: 24, ${STYLE}}}`,
};
/** Shares of the figure's own width. */
const ZOOMS = [0.34, 0.45, 0.51, 0.583, 0.66, 0.75, 0.9, 1.13];
const OUTPUTS = ["-o", "a.png", "-o", "still.svg", "-o", "a.html"];

/** How dark the darkest pixel is that lies within `reach` of a point, from 0 to 1. */
function darkestNear(picture, x, y, reach) {
  let least = 255;
  for (let row = Math.floor(y - reach); row <= y + reach; row++) {
    for (let column = Math.floor(x - reach); column <= x + reach; column++) {
      const isInside = row >= 0 && row < picture.height && column >= 0 && column < picture.width;
      if (isInside) least = Math.min(least, picture.data[4 * (row * picture.width + column)]);
    }
  }
  return 1 - least / 255;
}

/** Asserts that `seen`, which is `png` at another size, has each of its walls and no other. */
function assertSameWalls(seen, png, what) {
  const zoom = seen.width / png.width;
  // A wall of one pixel is shrunk, and may then be shared between two pixels of the screen.
  // Chromium rounds each share to a quarter of a pixel.
  const faintest = (0.6 * Math.min(zoom, 1)) / 2;
  let lost = 0;
  for (let y = 0.5; y < png.height; y++) {
    for (let x = 0.5; x < png.width; x++) {
      if (darkestNear(png, x, y, 0) === 1 && darkestNear(seen, x * zoom, y * zoom, 1) < faintest) lost++;
    }
  }
  let added = 0;
  for (let y = 0.5; y < seen.height; y++) {
    for (let x = 0.5; x < seen.width; x++) {
      if (darkestNear(seen, x, y, 0) > 0.3 && darkestNear(png, x / zoom, y / zoom, 2 / zoom) < 0.15) added++;
    }
  }
  assert.deepEqual({ lost, added }, { lost: 0, added: 0 }, what);
}

for (const [name, yaml] of Object.entries(MAZES)) {
  test(`${name}: an SVG, still or animated, keeps its walls at any width`, async (t) => {
    render(yaml, ...OUTPUTS);
    render(yaml, "-o", "animated.svg", "--animate");
    const png = decode(read("a.png"));
    for (const file of ["still.svg", "animated.svg"]) {
      const style = "<style>body { margin: 0 } svg { display: block; width: 100vw; height: auto }</style>";
      write("page.html", `<!doctype html><link rel="icon" href="data:,">${style}${read(file)}`);
      const page = await open(t, "page.html", { media: REDUCED_MOTION });
      for (const zoom of ZOOMS) {
        const width = Math.round(png.width * zoom);
        await page.setViewport({ width, height: Math.ceil((png.height * width) / png.width) });
        assertSameWalls(decode(await page.screenshot()), png, `${file} at ${width} px`);
      }
    }
  });

  test(`${name}: the player keeps its walls at any width`, async (t) => {
    render(yaml, ...OUTPUTS);
    const png = decode(read("a.png"));
    const page = await openPlayer(t, "a.html#step=end");
    for (const zoom of ZOOMS) {
      const width = Math.round(png.width * zoom);
      await page.setViewport({ width, height: 2 * png.height });
      // At the top of the page, the picture begins on a whole pixel.
      await page.$eval("main", (main) => (main.style.justifyContent = "start"));
      await painted(page);
      assertSameWalls(decode(await (await page.$("canvas")).screenshot()), png, `at ${width} px`);
    }
  });
}
