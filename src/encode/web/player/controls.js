// Decides which frame is shown: by the clock, the controls, the keys and the address.

/* global unpack, Playhead, View */

/** After a longer gap between two ticks, as in a hidden tab, play goes on from where it was. */
const LONGEST_TICK_MILLISECONDS = 250;
/** The address follows only after this long a rest, since browsers limit how often it may change. */
const ADDRESS_DELAY_MILLISECONDS = 200;
const STEPS_WITH_SHIFT = 10;

/**
 * The element of the page that has this `id`.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

const page = {
  stage: element("stage", HTMLElement),
  canvas: element("picture", HTMLCanvasElement),
  slider: element("slider", HTMLInputElement),
  phases: element("phases", HTMLElement),
  back: element("back", HTMLElement),
  play: element("play", HTMLElement),
  forward: element("forward", HTMLElement),
  status: element("status", HTMLElement),
  speed: element("speed", HTMLSelectElement),
  fullscreen: element("fullscreen", HTMLElement),
};

/**
 * @typedef {object} Phase Frames in a row that have one stage.
 * @property {number} first
 * @property {number} begins The time of its first frame, in milliseconds.
 * @property {number} length How long it lasts.
 * @property {HTMLButtonElement} button
 */

/** Plays a log, and keeps the controls in step with it. */
class Player {
  isPlaying = false;
  /** Milliseconds into the present play. Below zero, the poster is shown. */
  time = 0;
  playsDone = 0;
  /** The animation frame that was last asked for. */
  request = 0;

  /** @param {Log} log */
  constructor(log) {
    this.log = log;
    this.playhead = new Playhead(log);
    this.view = new View(page.canvas, log);
    this.last = log.frames.step.length - 1;
    this.duration = log.frames.milliseconds[this.last];
    page.slider.max = String(Math.max(this.duration, 1));
    page.stage.style.setProperty("--tallness", String(log.height / log.width));
    this.phases = this.markPhases();
  }

  /** Gives each phase that takes any time a button, as long as its stretch of the slider. */
  markPhases() {
    const { stage, milliseconds } = this.log.frames;
    /** @type {Phase[]} */
    const phases = [];
    let first = 0;
    for (let next = 1; next <= this.last; next++) {
      if (stage[next] === stage[first] && next < this.last) continue;
      const begins = milliseconds[first];
      const length = milliseconds[next] - begins;
      if (length > 0) phases.push({ first, begins, length, button: this.addPhaseButton(first, length) });
      first = next;
    }
    return phases;
  }

  /**
   * @param {number} first
   * @param {number} length
   */
  addPhaseButton(first, length) {
    const button = document.createElement("button");
    button.textContent = this.stageOf(first);
    button.title = this.stageOf(first);
    button.style.width = `${(100 * length) / this.duration}%`;
    button.addEventListener("click", () => this.stopAt(first));
    page.phases.append(button);
    return button;
  }

  /** @param {number} frame */
  stageOf(frame) {
    return this.log.stages[this.log.frames.stage[frame]];
  }

  /** Paints the picture at the size that the page now has room for. */
  fit() {
    this.view.fit(page.stage.clientWidth, page.stage.clientHeight);
    this.view.show(this.playhead.shown);
  }

  /** @param {number} frame */
  show(frame) {
    const { milliseconds } = this.log.frames;
    if (frame !== this.playhead.frame) {
      this.playhead.seek(frame);
      this.view.show(this.playhead.shown);
    }
    const status = this.describe(frame);
    if (page.status.textContent !== status) page.status.textContent = status;
    page.slider.value = frame === this.last ? page.slider.max : String(milliseconds[frame]);
    page.slider.setAttribute("aria-valuetext", status);
    page.back.setAttribute("aria-disabled", String(frame === 0));
    page.forward.setAttribute("aria-disabled", String(frame === this.last));
    const current = this.phases.findLast(({ first }) => first <= frame);
    for (const phase of this.phases) {
      const played = (milliseconds[frame] - phase.begins) / phase.length;
      phase.button.style.setProperty("--played", `${100 * Math.max(0, Math.min(played, 1))}%`);
      phase.button.setAttribute("aria-current", String(phase === current));
    }
  }

  /**
   * What the status line says of `frame`.
   * @param {number} frame
   */
  describe(frame) {
    const { step, done } = this.log.frames;
    const count = (/** @type {number} */ number) => number.toLocaleString("en");
    if (frame === this.last) return "End";
    if (step[frame] >= 0) return `Step ${count(step[frame])} of ${count(step[this.last] - 1)}`;
    return `${this.stageOf(frame)}: ${count(done[frame])}`;
  }

  /** @param {number} time */
  frameAt(time) {
    const { milliseconds } = this.log.frames;
    return time < 0 ? this.last : milliseconds.findLastIndex((begins) => begins <= time);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    this.isPlaying = isPlaying;
    cancelAnimationFrame(this.request);
    page.play.setAttribute("aria-label", isPlaying ? "Pause" : "Play");
    // A screen reader tells of each step that is asked for, but not of those that play.
    page.status.setAttribute("aria-live", isPlaying ? "off" : "polite");
  }

  /** @param {number} time */
  playFrom(time) {
    this.time = time;
    this.playsDone = 0;
    this.setPlaying(true);
    this.tick(0, performance.now());
  }

  /**
   * Moves the clock on, and asks to be called again.
   * @param {number} elapsed
   * @param {number} now
   */
  tick(elapsed, now) {
    const { hold, plays } = this.log.playback;
    this.time += Math.max(0, Math.min(elapsed, LONGEST_TICK_MILLISECONDS)) * Number(page.speed.value);
    const isLastPlay = this.playsDone + 1 === plays;
    if (isLastPlay && this.time >= this.duration) {
      this.setPlaying(false);
      this.show(this.last);
      return;
    }
    if (this.time >= this.duration + hold * 1000) {
      this.time = 0;
      this.playsDone++;
    }
    this.show(this.frameAt(this.time));
    this.request = requestAnimationFrame((next) => this.tick(next - now, next));
  }

  toggle() {
    const { frame } = this.playhead;
    if (this.isPlaying) {
      this.stopAt(frame);
    } else {
      this.playFrom(frame === this.last ? 0 : this.log.frames.milliseconds[frame]);
      setAddress("");
    }
  }

  /**
   * Pauses, and makes the address a link to this frame.
   * @param {number} frame
   */
  stopAt(frame) {
    this.setPlaying(false);
    this.show(frame);
    const step = this.log.frames.step[frame];
    setAddress(step < 0 ? "" : `#step=${step}`);
  }

  /**
   * Moves by `count` steps, backwards if that is negative.
   * @param {number} count
   */
  step(count) {
    const direction = Math.sign(count);
    const end = count < 0 ? 0 : this.last;
    let frame = this.playhead.frame;
    let stepsLeft = Math.abs(count);
    while (stepsLeft > 0 && frame !== end) {
      frame += direction;
      // The frames in which a path is drawn are not steps.
      const isDrawingPath = this.stageOf(frame) === "Path" && this.log.frames.step[frame] < 0;
      if (!isDrawingPath) stepsLeft--;
    }
    this.stopAt(frame);
  }

  /**
   * Pauses at the step that the address names, or the last before it that was kept.
   * @returns Whether the address names a step.
   */
  followAddress() {
    const wanted = /^#step=(\d+|end)$/.exec(location.hash)?.[1];
    if (wanted === undefined) return false;
    const number = wanted === "end" ? Infinity : Number(wanted);
    this.setPlaying(false);
    this.show(this.log.frames.step.findLastIndex((step) => step >= 0 && step <= number));
    return true;
  }
}

let addressTimer = 0;

/** @param {string} hash */
function setAddress(hash) {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    try {
      history.replaceState(null, "", location.href.split("#")[0] + hash);
    } catch {
      // A sandboxed frame may not change its address, and plays as well without.
    }
  }, ADDRESS_DELAY_MILLISECONDS);
}

/** @param {number} by */
function changeSpeed(by) {
  const index = page.speed.selectedIndex + by;
  if (index >= 0 && index < page.speed.length) page.speed.selectedIndex = index;
}

function toggleFullscreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

/**
 * What a key does, if anything.
 * @param {Player} player
 * @param {KeyboardEvent} event
 * @returns {(() => void) | null}
 */
function actionOf(player, { key, shiftKey, target }) {
  const steps = shiftKey ? STEPS_WITH_SHIFT : 1;
  // A presenter's clicker sends the page keys.
  if (["ArrowLeft", "PageUp", ","].includes(key)) return () => player.step(-steps);
  if (["ArrowRight", "PageDown", "."].includes(key)) return () => player.step(steps);
  if (target === page.slider && key === "ArrowDown") return () => player.step(-steps);
  if (target === page.slider && key === "ArrowUp") return () => player.step(steps);
  if (key === "Home") return () => player.stopAt(0);
  if (key === "End") return () => player.stopAt(player.last);
  if (["-", "<"].includes(key)) return () => changeSpeed(-1);
  if (["+", "=", ">"].includes(key)) return () => changeSpeed(1);
  if (key === "f") return toggleFullscreen;
  // On a button or the menu, space keeps its usual meaning.
  const isOnControl = target instanceof HTMLButtonElement || target === page.speed;
  if (key === "k" || (key === " " && !isOnControl)) return () => player.toggle();
  return null;
}

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
function pressKey(player, event) {
  const action = actionOf(player, event);
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

/** @param {Player} player */
function listen(player) {
  page.play.addEventListener("click", () => player.toggle());
  page.canvas.addEventListener("click", () => player.toggle());
  page.back.addEventListener("click", () => player.step(-1));
  page.forward.addEventListener("click", () => player.step(1));
  page.slider.addEventListener("input", () => player.stopAt(player.frameAt(page.slider.valueAsNumber)));
  page.fullscreen.addEventListener("click", toggleFullscreen);
  page.fullscreen.hidden = !document.fullscreenEnabled;
  // After a click, space plays, and does not press that button again.
  addEventListener("click", (event) => {
    const isByPointer = event.detail > 0;
    if (isByPointer && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  });
  addEventListener("keydown", (event) => pressKey(player, event));
  addEventListener("hashchange", () => {
    clearTimeout(addressTimer);
    player.followAddress();
  });
  // The window's own event also tells of a zoom, which changes the density of the screen.
  addEventListener("resize", () => player.fit());
  new ResizeObserver(() => player.fit()).observe(page.stage);
}

async function start() {
  const player = new Player(await unpack(element("data", HTMLScriptElement).text));
  if (!player.followAddress()) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) player.show(player.last);
    else player.playFrom(-1000 * player.log.playback.poster);
  }
  player.fit();
  listen(player);
}

start().catch((error) => {
  page.status.textContent = `This browser cannot play the animation: ${error}`;
  throw error;
});
