// What the browser tests share: a folder to render in, a server for it, and the browsers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";

const project = fileURLToPath(new URL("../..", import.meta.url));
const program = process.env.MAZEREEL ?? path.join(project, "target/debug/mazereel");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "mazereel-"));

const TYPES = { ".svg": "image/svg+xml", ".html": "text/html", ".gif": "image/gif" };
const server = http.createServer((request, response) => {
  const file = path.join(folder, path.basename(request.url));
  if (!fs.existsSync(file)) return response.writeHead(404).end();
  response.writeHead(200, { "Content-Type": TYPES[path.extname(file)] }).end(fs.readFileSync(file));
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
export const address = (name) => `http://127.0.0.1:${server.address().port}/${name}`;

/** The first of these programs that is on the PATH. */
function onPath(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  return names.flatMap((name) => folders.map((each) => path.join(each, name))).find(fs.existsSync);
}

/** Chromium will not start as root with its sandbox on. */
const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
const LAUNCHES = {
  Chromium: {
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--disable-gpu", "--disable-quic", "--disable-component-update", ...sandbox],
  },
  Firefox: {
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
    // A phone's scroll bars take no room, and it has touch events.
    extraPrefsFirefox: { "ui.useOverlayScrollbars": 1, "dom.w3c_touch_events.enabled": 1 },
  },
};
/** A busy machine must make a test slow, and not make it fail. */
const PATIENCE_MILLISECONDS = 180_000;
/** Each browser is started when a test first needs it. */
const browsers = {};

after(async () => {
  for (const browser of Object.values(browsers)) await browser.close();
  server.close();
  fs.rmSync(folder, { recursive: true });
});

/** Declares a test for each browser. Its `body` gets the test, which tells `open` the browser. */
export function testInBoth(name, body) {
  for (const browser of Object.keys(LAUNCHES)) {
    test(`${browser}: ${name}`, (t) => body(Object.assign(t, { browser })));
  }
}

/** Renders a scene into the folder, and gives what was printed. */
export function render(yaml, ...options) {
  return execFileSync(program, ["render", "-", ...options], { cwd: folder, input: yaml, encoding: "utf8", stdio: "pipe" });
}

export const read = (name) => fs.readFileSync(path.join(folder, name));
export const write = (name, text) => fs.writeFileSync(path.join(folder, name), text);
export const decode = (bytes) => PNG.sync.read(Buffer.from(bytes));
/** A page that holds some `html`, and asks for no icon. */
export const inPage = (html) => `<!doctype html><link rel="icon" href="data:,"><meta name="viewport" content="width=device-width"><body style="margin: 0">${html}`;

/** Opens a file. When the test ends, the page must have had no error, and asked for nothing but `loads`. */
export async function open(t, name, { loads = [], viewport = { width: 1280, height: 720 }, media } = {}) {
  const browser = t.browser ?? "Chromium";
  browsers[browser] ??= await puppeteer.launch({ ...LAUNCHES[browser], timeout: PATIENCE_MILLISECONDS });
  const page = await browsers[browser].newPage();
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  const errors = [];
  const requests = new Set();
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("dialog", (dialog) => errors.push(dialog.message()));
  page.on("request", (request) => request.url().startsWith("data:") || requests.add(request.url().split("#")[0]));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
    assert.deepEqual([...requests], [name.split("#")[0], ...loads].map(address));
  });
  await page.setViewport(viewport);
  if (media) await page.emulateMediaFeatures([media]);
  await page.goto(address(name));
  return page;
}

export const REDUCED_MOTION = { name: "prefers-reduced-motion", value: "reduce" };

/** Waits until the player in a page or a frame has started. */
export async function started(page) {
  await page.waitForFunction(() => document.querySelector("#status")?.textContent);
  return page;
}

export const openPlayer = async (t, name, options) => started(await open(t, name, options));

/** The player in the first frame of `page`, once it has started. */
export const playerIn = async (page) => started(await (await page.$("iframe")).contentFrame());

/** Waits until a page has been laid out and painted again. */
export function painted(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** All that have this role, and perhaps this name, in the browser's own accessibility tree. */
export function allByRole(within, role, name) {
  return within.$$(`::-p-aria([role="${role}"]${name ? `[name="${name}"]` : ""})`);
}

/** The one element that `allByRole` finds. */
export async function byRole(within, role, name) {
  const found = await allByRole(within, role, name);
  assert.equal(found.length, 1, `${role} ${name}`);
  return found[0];
}

export const textOf = (element) => element.evaluate((node) => node.textContent);
export const status = (page) => page.$eval("#status", (node) => node.textContent);
export const isPlaying = async (page) => (await allByRole(page, "button", "Pause")).length === 1;

/** Changes the end of a player's address, and waits for the player to follow. */
export function goTo(page, hash) {
  return page.evaluate((wanted) => new Promise((done) => {
    addEventListener("hashchange", () => setTimeout(done), { once: true });
    location.hash = wanted;
  }), hash);
}

/** The pixels of a player's canvas. */
export async function picture(page) {
  const url = await page.$eval("canvas", (canvas) => canvas.toDataURL());
  return decode(Buffer.from(url.split(",")[1], "base64"));
}

/** The mean difference of a channel, of 255, and the share of pixels that differ by more than 96. */
export function mismatch(ours, theirs) {
  assert.deepEqual([ours.width, ours.height], [theirs.width, theirs.height]);
  let [sum, far] = [0, 0];
  for (let at = 0; at < ours.data.length; at += 4) {
    const seen = (data, channel) => (channel === 3 ? data[at + 3] : (data[at + channel] * data[at + 3]) / 255);
    let gap = 0;
    for (let channel = 0; channel < 4; channel++) {
      gap = Math.max(gap, Math.abs(seen(ours.data, channel) - seen(theirs.data, channel)));
    }
    sum += gap;
    far += gap > 96;
  }
  const pixels = ours.data.length / 4;
  return { mean: sum / pixels, far: far / pixels };
}

/** Whether two pictures are as alike as an SVG still must be to its PNG. */
export function isAlike(ours, theirs) {
  const { mean, far } = mismatch(ours, theirs);
  return mean <= 1 && far <= 0.0005;
}

export function assertAlike(ours, theirs, what) {
  assert.ok(isAlike(ours, theirs), `${what}: ${JSON.stringify(mismatch(ours, theirs))}`);
}

/** Scenes that between them use every kind of shape. */
export const SCENES = {
  race: "{grid: 12x8, title: A race, generator: {algorithm: kruskal, braid: 0.5}, solvers: [bfs, astar], style: {size: 700}, timing: {poster: true}}",
  lecture:
    "{grid: 7x4, walls: [3, 1, 1, 2], terrain: {hills: [1, 4]}, rules: {moves: 8}, style: {size: 900, theme: dark, labels: [g, h, f, parent], frontier: 5, axes: true}}",
  rays: "{grid: 24x16, generator: caves, rules: {moves: 8}, solvers: [jps, bidirectional-astar], style: {cell: 14}}",
  sequence:
    "{grid: 6x5, generator: wilson, solvers: [junction-dijkstra, wall-follower], style: {cell: 40, layout: sequence}, timing: {fps: 30}}",
  hexagons: "{shape: hex, grid: 9x7, generator: prim, solvers: [astar], style: {cell: 36}}",
  "cropped hexagons": "{shape: hex, grid: 9x7, generator: prim, style: {cell: 36, walls: thick, crop: [2, 1, 5, 4]}}",
  triangles: "{shape: triangle, grid: 13x6, terrain: {hills: [1, 4]}, solvers: [dijkstra], style: {cell: 44, theme: dark}}",
  rings: "{shape: polar, grid: 6, generator: backtracker, solvers: [bfs], style: {cell: 34}}",
  tiny: "{grid: 36x24, generator: division, solvers: [dfs], style: {cell: 4}}",
  graph:
    "{graph: {edges: [[S, A, 1], [S, B, 4], [A, B, 2], [A, C, 3], [C, D, 1], [B, E, 1], [E, G, 3]]}, start: S, goal: G, narrate: true, notes: {text: Here, cell: A, at: 2..3}, style: {size: 800, beside: tree}}",
  agents: "{grid: 9x6, walls: [4, 1, 1, 4], agents: 5, style: {cell: 40}}",
  walker: "{grid: 12x8, rules: {moves: 8}, changes: [{after: 2, block: [6, 2, 1, 6]}], solvers: [d-star-lite], style: {cell: 30}}",
};
