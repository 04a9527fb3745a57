// The player, as somebody would use it.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  REDUCED_MOTION, SCENES, address, allByRole, assertAlike, byRole, decode, goTo, inPage, isPlaying, open, openPlayer,
  painted, picture, playerIn, read, render, started, status, testInBoth, textOf, write,
} from "./support.js";

const SMALL = "{grid: 8x5, generator: backtracker, solvers: bfs, style: {cell: 40}}";
const SEQUENCE = "{grid: 4x3, generator: prim, solvers: [bfs, junction-dijkstra], style: {layout: sequence}}";

const still = (name) => decode(read(`${String(name).padStart(5, "0")}.png`));
/** As wide as the stills, so that the canvas has just their pixels. */
const unscaled = () => ({ viewport: { width: still("start").width, height: 3000 } });
const click = async (page, name) => (await byRole(page, "button", name)).click();
const lastStep = async (page) => Number((await status(page)).split(" of ")[1].replace(",", ""));

/** Presses a key, such as `Home` or `Shift+ArrowRight`. */
async function press(page, keys) {
  const [key, modifier] = keys.split("+").reverse();
  if (modifier) await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  if (modifier) await page.keyboard.up(modifier);
}

/** Stops the clock of `page`. Returns a function that runs it for a while, and gives the status then. */
async function takeOverClock(page) {
  await page.evaluate(() => {
    let now = 0;
    let waiting = null;
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => void (waiting = callback);
    window.cancelAnimationFrame = () => (waiting = null);
    window.runFor = (milliseconds) => {
      const TICK = 25;
      for (let left = milliseconds; left > 0; left -= TICK) {
        const callback = waiting;
        waiting = null;
        now += TICK;
        callback?.(now);
      }
    };
  });
  return async (milliseconds) => {
    await page.evaluate((time) => window.runFor(time), milliseconds);
    return status(page);
  };
}

for (const [name, yaml] of Object.entries(SCENES)) {
  testInBoth(`${name} shows at #step=N what \`at: N\` does, forwards and backwards`, async (t) => {
    render(yaml, "-o", "a.html", "-o", "{step}.png", "--at", "[start, 0, 1, 5, 6, end]");
    const page = await openPlayer(t, "a.html#step=5", unscaled());
    const end = (await lastStep(page)) + 1;
    const first = await picture(page);
    assertAlike(first, still(5), "on opening");
    for (const step of [6, end, 0, 1, 5]) {
      await goTo(page, `step=${step}`);
      assertAlike(await picture(page), still(step), `step ${step}`);
    }
    // A smooth edge comes out a little differently where a repainted band cuts it.
    const gaps = (await picture(page)).data.map((value, at) => Math.abs(value - first.data[at]));
    const widest = gaps.reduce((a, b) => Math.max(a, b));
    assert.ok(widest <= 64, `repainting left a trace: ${widest}`);
    await press(page, "Home");
    assertAlike(await picture(page), still("start"), "the start");
  });
}

testInBoth("buttons and keys take one step, and the address follows", async (t) => {
  render(SMALL, "-o", "a.html", "-o", "{step}.png", "--at", "[start, steps]");
  const page = await openPlayer(t, "a.html#step=3", unscaled());
  const last = await lastStep(page);
  const expect = async (step) => {
    assert.equal(await status(page), step > last ? "End" : `Step ${step} of ${last}`);
    assertAlike(await picture(page), still(step), `step ${step}`);
  };
  await click(page, "Step forward");
  await expect(4);
  await page.waitForFunction(() => location.hash === "#step=4");
  await click(page, "Step back");
  await expect(3);
  const keys = { ArrowRight: 4, PageDown: 5, "Shift+ArrowRight": 15, ArrowLeft: 14, End: last + 1, PageUp: last };
  for (const [key, step] of Object.entries(keys)) {
    await press(page, key);
    await expect(step);
  }
  await press(page, "Home");
  await press(page, "ArrowRight");
  assert.equal(await status(page), "Generate: 1");
  await page.waitForFunction(() => location.hash === "#generate=1");
});

testInBoth("K and F work with Caps Lock", async (t) => {
  render(SMALL, "-o", "a.html");
  const page = await openPlayer(t, "a.html#step=3");
  await press(page, "K");
  assert.ok(await isPlaying(page));
  await page.evaluate(() => (document.documentElement.requestFullscreen = () => (window.hasAsked = true)));
  await press(page, "F");
  assert.ok(await page.evaluate(() => window.hasAsked));
});

test("the address of a step of generation opens the still of that step", async (t) => {
  render(SMALL, "-o", "a.html", "-o", "{step}.png", "--at", "[start, generate 5, generate 80, 0, end]");
  const page = await openPlayer(t, "a.html#generate=5", unscaled());
  assertAlike(await picture(page), still("generate-00005"), "with a solver");
  await goTo(page, "generate=80");
  assertAlike(await picture(page), still("generate-00080"), "its last step");

  render(SMALL, "--set", "solvers=[]", "-o", "b.html", "-o", "{step}.png", "--at", "[start, 0, 5]");
  const alone = await openPlayer(t, "b.html#step=5", unscaled());
  assert.equal(await status(alone), "Step 5 of 80");
  for (const [hash, name] of [["step=0", 0], ["generate=5", "generate-00005"], ["step=5", "generate-00005"]]) {
    await goTo(alone, hash);
    assertAlike(await picture(alone), still(name), hash);
  }
});

test("every stop has an address of its own, which leads back to it", async (t) => {
  render(SEQUENCE, "-o", "a.html");
  const page = await openPlayer(t, "a.html#step=0");
  // Each stop is known by the place on the slider that it snaps to.
  const stops = await page.evaluate(() => {
    const slider = document.querySelector("#slider");
    const hashes = new Map();
    for (let value = 0; value <= 1; value += 1 / 512) {
      slider.value = value;
      slider.dispatchEvent(new Event("input"));
      if (hashes.has(slider.value)) continue;
      document.querySelector("#link").click();
      hashes.set(slider.value, new URL(document.querySelector("#address").value).hash);
    }
    return [...hashes];
  });
  const names = new Set(stops.map(([, hash]) => hash.split("=")[0]));
  assert.deepEqual([...names], ["#generate", "#step", "#path", "#graph-2", "#path-2"]);
  for (const [place, hash] of stops) {
    await goTo(page, hash);
    assert.equal(await page.$eval("#slider", (slider) => slider.value), place, hash);
  }
});

testInBoth("a button copies the address from inside a sandboxed frame", async (t) => {
  render(SMALL, "-o", "a.html");
  write("page.html", inPage('<textarea></textarea><iframe sandbox="allow-scripts" src="a.html#generate=4" width="360" height="400"></iframe>'));
  const page = await open(t, "page.html", { loads: ["a.html"] });
  const frame = await playerIn(page);
  await click(frame, "Step forward");
  await click(frame, "Copy a link to this step");
  const field = await byRole(frame, "textbox", "Link to this step");
  assert.equal(await field.evaluate((input) => input.value), address("a.html#generate=5"));
  assert.equal(await textOf(await byRole(frame, "alert")), "Copied");
  await page.click("textarea");
  await page.waitForFunction(() => document.activeElement.tagName === "TEXTAREA");
  await press(page, "Control+v");
  await page.waitForFunction(() => document.querySelector("textarea").value);
  assert.equal(await page.$eval("textarea", (area) => area.value), address("a.html#generate=5"));
  assert.deepEqual(await allByRole(frame, "textbox"), []);
});

testInBoth("the slider scrubs, and is marked with the phases", async (t) => {
  render(SMALL, "-o", "a.html", "--set", "timing={generate: 2s, solve: 1s, path: 1s}");
  const page = await openPlayer(t, "a.html");
  const phases = await allByRole(await byRole(page, "group", "Phases"), "button");
  assert.deepEqual(await Promise.all(phases.map(textOf)), ["Generate", "Search", "Path"]);
  const slider = await byRole(page, "slider", "Position");
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  for (const [share, expected] of [[0.9, /^Path/], [0.2, /^Generate/], [1, /^End$/], [0.62, /^Step/]]) {
    await page.mouse.move(x + width * share, y + height / 2);
    assert.match(await status(page), expected);
    assert.equal(await slider.evaluate((input) => input.ariaValueText), await status(page));
  }
  await page.mouse.up();
  const mark = await phases[1].boundingBox();
  for (const [offset, expected] of [[-3, /^Generate/], [3, /^Step/]]) {
    await page.keyboard.press("End");
    await page.mouse.click(mark.x + offset, y + height / 2);
    assert.match(await status(page), expected);
  }
  await page.mouse.click(mark.x + 10, mark.y + mark.height - 8);
  assert.match(await status(page), /^Step 0 /);
});

test("it plays at the chosen speed, pauses, loops, and stops after its last play", async (t) => {
  render("{grid: 30x1, timing: {solve: 1 step/s, path: skip, hold: 2s, loop: 2}}", "-o", "a.html");
  const page = await openPlayer(t, "a.html#step=0");
  await painted(page);
  const after = await takeOverClock(page);
  await press(page, "Space");
  assert.equal(await after(2500), "Step 2 of 30");
  await (await byRole(page, "combobox", "Speed")).select("2");
  assert.equal(await after(1000), "Step 4 of 30");
  await press(page, "k");
  assert.equal(await after(1000), "Step 4 of 30");
  await page.keyboard.press("+");
  await press(page, "k");
  assert.equal(await after(6750), "End");
  assert.equal(await after(625), "Step 1 of 30");
  assert.equal(await after(9000), "End");
  assert.ok(!(await isPlaying(page)));
});

test("while agents glide it keeps the number of their step, and a key goes to the next", async (t) => {
  render(SCENES.agents, "-o", "a.html", "--set", "timing={solve: 1 step/s}");
  const page = await openPlayer(t, "a.html#step=2");
  await byRole(page, "button", "Time");
  await painted(page);
  const atStep = await picture(page);
  const after = await takeOverClock(page);
  await press(page, "k");
  assert.match(await after(800), /^Step 2 of/);
  assert.ok(!(await picture(page)).data.equals(atStep.data));
  await press(page, "ArrowRight");
  assert.match(await status(page), /^Step 3 of/);
});

test("it opens playing; with reduced motion, paused on the finished picture", async (t) => {
  render(SMALL, "-o", "a.html");
  assert.ok(await isPlaying(await openPlayer(t, "a.html")));
  const page = await openPlayer(t, "a.html", { media: REDUCED_MOTION });
  assert.equal(await status(page), "End");
  await byRole(page, "button", "Play");
});

testInBoth("off screen it waits, and goes on from there when it is seen", async (t) => {
  render(SMALL, "-o", "a.html", "--set", "timing={generate: 1000 steps/s, solve: 30s}");
  write("page.html", inPage('<div style="height: 3000px"></div><iframe src="a.html" width="400" height="400"></iframe>'));
  const page = await open(t, "page.html", { loads: ["a.html"] });
  const frame = await playerIn(page);
  const staysAt = async (expected) => {
    for (let frames = 0; frames < 5; frames++) await painted(page);
    assert.equal(await frame.$eval("#slider", (slider) => slider.value), expected);
  };
  await staysAt("0");
  await page.evaluate(() => scrollTo(0, 3000));
  await frame.waitForFunction(() => document.querySelector("#status").value.startsWith("Step"));
  // Observers hear of a change in the order in which they were made, so the player has heard before this one.
  await frame.evaluate(() => new Promise((done) => {
    new IntersectionObserver((changes) => changes.at(-1).isIntersecting || done()).observe(document.body);
    parent.scrollTo(0, 0);
  }));
  await staysAt(await frame.$eval("#slider", (slider) => slider.value));
  assert.ok(await isPlaying(frame));
});

testInBoth("a dark transparent player lets its page show through, whatever the page's scheme", async (t) => {
  const snippet = render(SMALL, "-o", "a.html", "--theme", "dark", "--set", "style.background=transparent", "--snippet");
  for (const scheme of ["dark", "normal"]) {
    const style = `<style>html { color-scheme: ${scheme}; background: #123456 } iframe { position: fixed; top: 0; border: 0 }</style>`;
    write("page.html", inPage(`${style}${snippet}<iframe src="a.html" style="left: 800px"></iframe>`));
    const page = await open(t, "page.html", { loads: ["a.html"] });
    for (const frame of page.mainFrame().childFrames()) await started(frame);
    const { data, width } = decode(await page.screenshot());
    for (const x of [1, 801]) {
      const at = 4 * (width + x);
      assert.deepEqual([...data.subarray(at, at + 3)], [0x12, 0x34, 0x56], `${scheme}, at ${x}`);
    }
  }
});

test("the snippet's frame holds the whole player", async (t) => {
  write("page.html", inPage(render(SMALL, "-o", "a.html", "--snippet")));
  const page = await open(t, "page.html", { loads: ["a.html"] });
  const frame = await playerIn(page);
  await click(frame, "Pause");
  assert.ok(await frame.$eval("html", (html) => html.scrollHeight <= innerHeight && html.scrollWidth <= innerWidth));
  assert.ok(await frame.$eval("canvas", (canvas) => canvas.clientHeight >= canvas.height));
});

test("titles, labels and notes stay text", async (t) => {
  const text = `</script></title><!-- "a" 'b' &amp; $& {0} <img src=x onerror=alert(1)>`;
  const solvers = [{ algorithm: "bfs", label: text }, "dfs"];
  render(JSON.stringify({ grid: 3, title: text, solvers, notes: [{ text }], style: { layout: "sequence" } }), "-o", "a.html");
  const page = await openPlayer(t, "a.html#step=1");
  assert.equal(await page.title(), text);
  assert.equal(await textOf(await byRole(page, "heading")), text);
  assert.ok((await page.$eval("canvas", (canvas) => canvas.ariaLabel)).includes(text));
  assert.equal(await textOf(await page.$("#phases button")), text);
  assert.equal((await textOf(await byRole(page, "log"))).split(text).length, 3);
});

test("a quarter of a million cells scrub to the right picture", async (t) => {
  render("{grid: 500x500, generator: kruskal, solvers: bfs, style: {cell: 4}}", "-o", "a.html", "-o", "{step}.png", "--at", "[start, 0, end]");
  const page = await openPlayer(t, "a.html#step=end", unscaled());
  await press(page, "PageUp");
  const end = (await lastStep(page)) + 1;
  await press(page, "End");
  assertAlike(await picture(page), still(end), "the end");
  await goTo(page, "step=0");
  assertAlike(await picture(page), still(0), "the maze");
});

test("in a small frame, thin walls blend into grey and are not skipped", async (t) => {
  render("{grid: 300, generator: prim, style: {cell: 4, legend: no, captions: no}}", "-o", "a.html");
  const page = await openPlayer(t, "a.html#step=0", { viewport: { width: 230, height: 400 } });
  const { data } = decode(await page.screenshot({ clip: { x: 60, y: 100, width: 100, height: 100 } }));
  assert.ok(data.every((value, at) => at % 4 === 3 || (value > 0x60 && value < 0xf0)));
});
