// Decides which frame is shown, and keeps the picture, the text and the controls in step with it.

/* global page, Playhead, Slider, Transcript, View, hashOf, frameOfHash, setHash */
/* exported Player */

/**
 * A tick is one update of the clock. A longer gap between two ticks, as in a hidden tab, counts as
 * only this long, so that play goes on from where it was.
 */
const LONGEST_TICK_MILLISECONDS = 250;
const MILLISECONDS_PER_SECOND = 1000;

/** Plays a log, which is the unpacked animation. */
class Player {
  isPlaying = false;
  /** While nobody can see the picture, its clock stands still. */
  isOnScreen = false;
  /**
   * Milliseconds into the present play, which is one pass through the animation. Below zero, the
   * poster is shown. The poster is the last frame, used as a preview before the first play.
   */
  time = 0;
  playsDone = 0;
  /** The id of the latest call of `requestAnimationFrame`, by which the next tick is cancelled. */
  request = 0;

  /** @param {Log} log */
  constructor(log) {
    this.log = log;
    this.playhead = new Playhead(log);
    this.view = new View(page.canvas, log);
    this.slider = new Slider(log, (frame) => this.stopAt(frame));
    this.transcript = new Transcript(log);
    this.lastFrame = log.frames.step.length - 1;
    this.duration = log.frames.milliseconds[this.lastFrame];
    // `page.stage` is the box around the canvas. player.css takes its height from this ratio.
    page.stage.style.setProperty("--tallness", String(log.height / log.width));
  }

  /** Lays out the page, and paints the picture at the size that it now has room for. */
  fit() {
    this.transcript.fit();
    this.slider.fit();
    this.view.fit(page.stage.clientWidth, page.stage.clientHeight);
    this.view.show(this.playhead.shown);
  }

  /** @param {number} frame */
  show(frame) {
    if (frame !== this.playhead.frame) {
      this.playhead.seek(frame);
      this.view.show(this.playhead.shown);
    }
    const status = this.log.statuses[frame];
    if (page.status.textContent !== status) page.status.textContent = status;
    this.transcript.show(frame);
    this.slider.show(frame);
    page.back.setAttribute("aria-disabled", String(frame === 0));
    page.forward.setAttribute("aria-disabled", String(frame === this.lastFrame));
  }

  /** @param {number} time */
  frameAt(time) {
    const { milliseconds } = this.log.frames;
    return time < 0 ? this.lastFrame : milliseconds.findLastIndex((begins) => begins <= time);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    this.isPlaying = isPlaying;
    cancelAnimationFrame(this.request);
    // The button holds both its labels, in the page's language. K is its keyboard shortcut.
    const label = isPlaying ? page.play.dataset.pause : page.play.dataset.play;
    page.play.setAttribute("aria-label", String(label));
    page.play.title = `${label} (K)`;
    page.play.classList.toggle("is-playing", isPlaying);
    // A screen reader announces the steps that are taken by hand, but stays silent during play.
    for (const region of [page.status, page.frameText]) {
      region.setAttribute("aria-live", isPlaying ? "off" : "polite");
    }
  }

  /** @param {boolean} isOnScreen */
  setOnScreen(isOnScreen) {
    this.isOnScreen = isOnScreen;
    cancelAnimationFrame(this.request);
    if (this.isPlaying) this.startTicking();
  }

  /** Shows the poster for as long as the log asks, and then plays. */
  playFromPoster() {
    this.playFrom(-MILLISECONDS_PER_SECOND * this.log.playback.poster);
  }

  /** @param {number} time */
  playFrom(time) {
    this.time = time;
    this.playsDone = 0;
    this.setPlaying(true);
    this.startTicking();
  }

  startTicking() {
    const elapsed = 0;
    this.tick(elapsed, performance.now());
  }

  /**
   * Moves the clock on by `elapsed` milliseconds, shows the frame for that time, and asks to be
   * called again.
   * @param {number} elapsed
   * @param {number} now
   */
  tick(elapsed, now) {
    const { hold, plays } = this.log.playback;
    const clampedElapsed = Math.max(0, Math.min(elapsed, LONGEST_TICK_MILLISECONDS));
    this.time += clampedElapsed * Number(page.speed.value);
    const isLastPlay = this.playsDone + 1 === plays;
    if (isLastPlay && this.time >= this.duration) {
      this.setPlaying(false);
      this.show(this.lastFrame);
      return;
    }
    if (this.time >= this.duration + hold * MILLISECONDS_PER_SECOND) {
      this.time = 0;
      this.playsDone++;
    }
    this.show(this.frameAt(this.time));
    if (this.isOnScreen) this.request = requestAnimationFrame((next) => this.tick(next - now, next));
  }

  toggle() {
    const { frame } = this.playhead;
    if (this.isPlaying) {
      this.stopAt(frame);
    } else {
      this.playFrom(frame === this.lastFrame ? 0 : this.log.frames.milliseconds[frame]);
      // During play, the page's address names no frame.
      setHash("");
    }
  }

  /**
   * Pauses at `frame`, and makes the page's address a link to it.
   * @param {number} frame
   */
  stopAt(frame) {
    this.setPlaying(false);
    this.show(frame);
    setHash(hashOf(this.log, frame));
  }

  /**
   * Moves by `count` steps, backwards if that is negative.
   * @param {number} count
   */
  step(count) {
    const { frames, stages } = this.log;
    const direction = Math.sign(count);
    const end = count < 0 ? 0 : this.lastFrame;
    let frame = this.playhead.frame;
    let stepsLeft = Math.abs(count);
    while (stepsLeft > 0 && frame !== end) {
      frame += direction;
      // Some frames lie between two steps, such as those in which a path is drawn.
      const hasStepNumber = frames.step[frame] >= 0;
      const isStep = hasStepNumber || stages[frames.stage[frame]].hasOwnSteps;
      if (isStep) stepsLeft--;
    }
    this.stopAt(frame);
  }

  /**
   * Pauses at the frame that the address names.
   * @returns Whether the address names a frame.
   */
  followAddress() {
    const frame = frameOfHash(this.log, location.hash);
    if (frame === null) return false;
    this.setPlaying(false);
    this.show(frame);
    return true;
  }
}

