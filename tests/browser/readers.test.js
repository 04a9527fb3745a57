// The player for those who cannot read its picture: with a screen reader, or on a phone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import {
  allByRole, byRole, goTo, inPage, open, openPlayer, painted, playerIn, render, started, status, testInBoth, textOf, write,
} from "./support.js";

const GRAPH = "graph: {edges: [[S, A, 1], [S, B, 4], [A, B, 2], [B, G, 3]]}\nstart: S\ngoal: G\nsolvers: [dijkstra]\n";
const LESSON = `${GRAPH}narrate: true\nnotes: {text: A detour, cell: B, at: 2}\nstyle: {size: slide}\n`;
const SMALL = "{grid: 8x5, generator: backtracker, solvers: bfs, style: {cell: 40}}";
const STEP_2 = "Take A: g = 1 is the lowest. Improve B (g from 4 to 3).";

/** A screen that is 360 pixels wide. Firefox cannot pretend to be a phone in any other way. */
function phone(t) {
  const screen = { width: 360, height: 640, deviceScaleFactor: 3 };
  return { viewport: t.browser === "Firefox" ? screen : { ...screen, hasTouch: true, isMobile: true } };
}

/** The paragraphs that the accessibility tree has in the live region. */
async function spoken(page) {
  const paragraphs = await allByRole(await byRole(page, "log"), "paragraph");
  return Promise.all(paragraphs.map(textOf));
}

/** Where the parts of a player lie, and whether its text is cut off. */
function layout(page) {
  return page.evaluate(() => {
    const box = (id) => document.getElementById(id).getBoundingClientRect().toJSON();
    const { scrollHeight, clientHeight } = document.getElementById("transcript");
    const html = document.documentElement;
    return {
      picture: box("picture"),
      text: box("transcript"),
      controls: box("controls"),
      textSize: parseFloat(getComputedStyle(document.getElementById("frame-text")).fontSize),
      isTextWhole: scrollHeight <= clientHeight,
      fits: html.scrollWidth <= innerWidth && html.scrollHeight <= innerHeight,
    };
  });
}

/** How many pixels the canvas has for each of the screen's, before any pinch. */
const sharpness = (page) => page.$eval("canvas", (canvas) => canvas.width / canvas.clientWidth / devicePixelRatio);

testInBoth("each control has a role and a name in the accessibility tree", async (t) => {
  render(`title: Shortest ways\n${LESSON}`, "-o", "a.html");
  const page = await openPlayer(t, "a.html#step=2");
  const buttons = ["Search", "Path", "Step back", "Play", "Step forward", "Copy a link to this step", "Full screen"];
  for (const name of buttons) await byRole(page, "button", name);
  assert.equal((await allByRole(page, "button")).length, buttons.length);
  await byRole(page, "heading", "Shortest ways");
  await byRole(page, "slider", "Position");
  await byRole(page, "combobox", "Speed");
  assert.match(await (await byRole(page, "image")).evaluate((canvas) => canvas.ariaLabel), /^A graph of 4 nodes/);
  assert.equal(await textOf(await byRole(page, "status")), "Step 2 of 4");
  assert.deepEqual(await allByRole(page, "alert"), []);
});

testInBoth("a step's sentence and notes are text in a live region, which is silent in play", async (t) => {
  render(LESSON, "-o", "a.html");
  const page = await openPlayer(t, "a.html#step=2");
  const liveness = async () => (await byRole(page, "log")).evaluate((log) => log.ariaLive);
  assert.deepEqual(await spoken(page), [STEP_2, "B: A detour"]);
  assert.equal((await allByRole(page, "paragraph")).length, 2);
  assert.equal(await liveness(), "polite");
  // The picture is large enough to read, so the text is not shown twice.
  assert.ok((await layout(page)).text.height <= 1);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await spoken(page), ["Take B: g = 3 is the lowest. Add G (g = 6). G is a goal, but is not yet taken. Pass over S: already expanded."]);
  await page.keyboard.press("k");
  assert.equal(await liveness(), "off");
});

testInBoth("a scene that is not narrated still tells what each solver did", async (t) => {
  render(GRAPH.replace("[dijkstra]", "[dijkstra, {algorithm: dfs, label: Deep}]"), "-o", "a.html");
  const page = await openPlayer(t, "a.html#step=2", phone(t));
  const paragraphs = await spoken(page);
  assert.deepEqual(paragraphs.slice(0, 3), ["Dijkstra", STEP_2, "Deep"]);
  assert.match(paragraphs[3], /^Take A, the top of the stack/);
  assert.ok((await layout(page)).text.height <= 1);
  await goTo(page, "step=end");
  assert.match((await spoken(page))[0], /^Dijkstra finds a path from S by A, B to G/);
});

testInBoth("on a phone the text stands under the picture, large and whole, and nothing jumps", async (t) => {
  write("page.html", inPage(render(LESSON, "-o", "a.html", "--snippet")));
  const alone = await openPlayer(t, "a.html#step=end", phone(t));
  await checkEachStep(alone);
  const embedding = await open(t, "page.html", { ...phone(t), loads: ["a.html"] });
  await checkEachStep(await playerIn(embedding));

  async function checkEachStep(page) {
    const tops = new Set();
    for (const step of [0, 1, 2, 3, 4, "end"]) {
      await goTo(page, `step=${step}`);
      const { picture, text, controls, textSize, isTextWhole, fits } = await layout(page);
      assert.ok(fits && isTextWhole && textSize >= 16 && text.height > textSize, `step ${step}`);
      assert.ok(picture.bottom <= text.top + 0.5 && text.bottom <= controls.top + 0.5, `step ${step}`);
      assert.ok(picture.height >= Math.floor((360 * 9) / 16), `step ${step}: ${picture.height}`);
      tops.add(controls.top);
    }
    assert.equal(tops.size, 1);
  }
});

const CHINESE_FONT = execFileSync("fc-match", ["--format=%{file}", "Noto Sans CJK SC"], { encoding: "utf8" });
/** In each language: the page's tag, the name of a button, a status, and a speed. */
const LANGUAGES = {
  de: ["de", "Schritt vor", "Schritt 2 von 4", "0,25×"],
  es: ["es", "Avanzar", "Paso 2 de 4", "0,25×"],
  fr: ["fr", "Avancer", "Étape 2 sur 4", "0,25×"],
  zh: ["zh-Hans", "下一步", "第 2 步，共 4 步", "0.25×"],
};

testInBoth("it speaks the scene's language, and its controls still fit a phone", async (t) => {
  for (const [language, [tag, forward, step2, speed]] of Object.entries(LANGUAGES)) {
    const font = language === "zh" ? ["--set", `style.font=${CHINESE_FONT}`] : [];
    render(`${GRAPH}language: ${language}`, "-o", "a.html", ...font);
    const page = await openPlayer(t, "a.html#step=1", phone(t));
    assert.equal(await page.$eval("html", (html) => html.lang), tag);
    await (await byRole(page, "button", forward)).click();
    assert.equal(await status(page), step2);
    assert.equal(await page.$eval("option[value='0.25']", (option) => option.text), speed);
    assert.match((await spoken(page))[0], /^(?!Take).*A.*g.=.1/);
    const { controls, fits } = await layout(page);
    assert.ok(fits && controls.height <= 100, language);
  }
});

testInBoth("on a phone each phase has its whole name, and a sequence names its solvers", async (t) => {
  const sequence = "{grid: 6x5, generator: prim, solvers: [dijkstra, astar, {algorithm: dfs, label: Deep}], style: {layout: sequence}}";
  const narrated = "{grid: 6x5, generator: prim, solvers: junction-dijkstra, narrate: true}";
  for (const [yaml, names] of [[sequence, ["Generate", "Dijkstra", "A*", "Deep"]], [narrated, ["Generate", "Graph", "Search", "Path"]]]) {
    render(yaml, "-o", "a.html");
    const page = await openPlayer(t, "a.html#step=1", phone(t));
    const phases = await allByRole(await byRole(page, "group", "Phases"), "button");
    assert.deepEqual(await Promise.all(phases.map(textOf)), names);
    let edge = 0;
    for (const phase of phases) {
      const { left, right, isWhole } = await phase.evaluate((button) => {
        const range = document.createRange();
        range.selectNodeContents(button);
        return { ...range.getBoundingClientRect().toJSON(), isWhole: button.scrollWidth <= button.clientWidth };
      });
      assert.ok(isWhole && left >= edge && right <= 360, await textOf(phase));
      edge = right + 4;
    }
  }
});

testInBoth("if the names of the phases do not all fit, only the longest are cut short", async (t) => {
  render("{grid: 6x5, generator: prim, solvers: [bfs, dijkstra, astar, junction-dijkstra], style: {layout: sequence}}", "-o", "a.html");
  const page = await openPlayer(t, "a.html#step=1", phone(t));
  const whole = await page.$$eval("#phases button", (buttons) => {
    return buttons.filter((button) => button.scrollWidth <= button.clientWidth).map((button) => button.textContent);
  });
  assert.deepEqual(whole.slice(0, 3), ["Generate", "Dijkstra", "A*"]);
  assert.ok((await layout(page)).fits);
});

testInBoth("on a phone it fits, is sharp and takes the theme's colours", async (t) => {
  render(SMALL, "-o", "a.html", "--theme", "dark");
  const page = await openPlayer(t, "a.html#step=2", phone(t));
  assert.ok((await layout(page)).fits);
  assert.equal(await page.$eval("html", (html) => getComputedStyle(html).backgroundColor), "rgb(13, 17, 23)");
  assert.ok((await page.$eval("canvas", (canvas) => canvas.width)) >= 3 * 360);
});

test("a pinch makes the picture as much sharper, also in a frame", async (t) => {
  write("page.html", inPage(render(LESSON, "-o", "a.html", "--snippet")));
  for (const [name, loads] of [["a.html", []], ["page.html", ["a.html"]]]) {
    const page = await open(t, name, { ...phone(t), loads });
    const frame = loads.length > 0 ? await playerIn(page) : await started(page);
    assert.ok((await sharpness(frame)) < 2);
    await (await page.createCDPSession()).send("Emulation.setPageScaleFactor", { pageScaleFactor: 3 });
    await painted(page);
    assert.ok((await sharpness(frame)) >= 3, name);
  }
});

test("in a frame of another site, which cannot see a pinch, the picture is twice as sharp all along", async (t) => {
  render(LESSON, "-o", "a.html");
  write("page.html", inPage('<iframe sandbox="allow-scripts" src="a.html#step=1" width="350" height="500"></iframe>'));
  const page = await open(t, "page.html", { ...phone(t), loads: ["a.html"] });
  assert.ok((await sharpness(await playerIn(page))) >= 2);
});

test("a tap or a drag moves the slider, but a scroll that begins on it does not", async (t) => {
  render(SMALL, "-o", "a.html");
  write("page.html", inPage('<iframe src="a.html#step=7" width="350" height="500"></iframe><div style="height: 3000px"></div>'));
  const page = await open(t, "page.html", { ...phone(t), loads: ["a.html"] });
  const frame = await playerIn(page);
  const slider = await byRole(frame, "slider");
  const swipe = async (across, down) => {
    const { x, y, height } = await slider.boundingBox();
    const finger = await page.touchscreen.touchStart(x + 30, y + height / 2);
    for (const share of [0.1, 0.3, 0.6, 1]) await finger.move(x + 30 + share * across, y + height / 2 + share * down);
    // A finger that lifts while it moves flings the page, and the next tap would only stop that.
    await new Promise((rested) => setTimeout(rested, 300));
    await finger.end();
    await painted(page);
  };
  const { x, y, height } = await slider.boundingBox();
  await page.touchscreen.tap(x + 30, y + height / 2);
  await frame.waitForFunction(() => document.querySelector("#status").value.startsWith("Generate"));
  await swipe(200, 5);
  const dragged = await status(frame);
  assert.match(dragged, /^Step /);
  await (await byRole(frame, "image")).tap();
  await frame.waitForSelector('::-p-aria([role="button"][name="Pause"])');
  await goTo(frame, "step=3");
  await swipe(5, -150);
  await page.waitForFunction(() => scrollY > 50);
  assert.match(await status(frame), /^Step 3 /);
});

testInBoth("a wheel over the slider scrolls the page, and keeps the place", async (t) => {
  render(SMALL, "-o", "a.html");
  write("page.html", inPage('<iframe src="a.html#step=7" width="400" height="500"></iframe><div style="height: 3000px"></div>'));
  const page = await open(t, "page.html", { loads: ["a.html"] });
  const frame = await playerIn(page);
  const slider = await byRole(frame, "slider");
  await slider.focus();
  await slider.hover();
  await page.mouse.wheel({ deltaY: 100 });
  await page.waitForFunction(() => scrollY > 0);
  assert.match(await status(frame), /^Step 7 /);
});
