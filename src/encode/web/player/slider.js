// The slider, whose track is divided among the phases of the animation.
//
// Each phase has a stretch of the track. A phase gets room for its name first, and what is left of
// the track is shared among the phases by how long they last.

/* global page */
/* exported Slider */

/** A finger that has moved less than this many pixels may yet tap, drag or scroll. */
const TOUCH_SLOP = 8;

/**
 * @typedef {object} Phase Consecutive frames that share a name and a solver.
 * @property {number} first Its first frame.
 * @property {number} begins The time of its first frame, in milliseconds.
 * @property {number} duration How long it lasts, in milliseconds.
 * @property {HTMLButtonElement} button
 * @property {number} left Where its stretch begins, as a share of the track.
 * @property {number} width The share of the track that its stretch takes.
 *
 * @typedef {object} Finger A finger that has come down on the slider.
 * @property {number} x
 * @property {number} y
 * @property {"undecided" | "drag" | "scroll"} gesture
 * @property {number | null} wanted The slider's value under the finger, kept in case of a tap.
 */

/** @param {number} share */
function clamped(share) {
  return Math.max(0, Math.min(share, 1));
}

class Slider {
  /** @type {Phase[]} */
  phases = [];
  /** @type {Finger | null} */
  finger = null;
  frame = 0;

  /**
   * @param {Log} log
   * @param {(frame: number) => void} onChoose Called with each frame that the reader picks.
   */
  constructor(log, onChoose) {
    this.log = log;
    this.onChoose = onChoose;
    this.lastFrame = log.frames.step.length - 1;
    this.addPhases();
    page.slider.addEventListener("input", () => this.takeInput());
    page.slider.addEventListener("touchstart", (event) => this.beginTouch(event.touches[0]), { passive: true });
    page.slider.addEventListener("touchmove", (event) => this.moveTouch(event.touches[0]), { passive: true });
    page.slider.addEventListener("touchend", () => this.endTouch());
    page.slider.addEventListener("touchcancel", () => (this.finger = null));
  }

  /** Finds the phases and gives each a button. A phase that takes no time is left out. */
  addPhases() {
    const { frames, stages } = this.log;
    let first = 0;
    for (let next = 1; next <= this.lastFrame; next++) {
      const { name, solver } = stages[frames.stage[first]];
      const nextStage = stages[frames.stage[next]];
      const isSamePhase = nextStage.name === name && nextStage.solver === solver;
      // A phase ends where another begins, or at the last frame.
      if (isSamePhase && next < this.lastFrame) continue;
      const begins = frames.milliseconds[first];
      const duration = frames.milliseconds[next] - begins;
      if (duration > 0) {
        const button = this.addButton(name, first, duration);
        this.phases.push({ first, begins, duration, button, left: 0, width: 0 });
      }
      first = next;
    }
  }

  /**
   * @param {string} name
   * @param {number} first
   * @param {number} duration
   */
  addButton(name, first, duration) {
    const button = document.createElement("button");
    button.textContent = name;
    button.title = name;
    button.style.flexGrow = String(duration);
    button.addEventListener("click", () => this.onChoose(first));
    page.phases.append(button);
    return button;
  }

  /** Measures where each stretch lies at the track's present width, and updates the slider. */
  fit() {
    const track = page.phases.getBoundingClientRect();
    if (track.width === 0) return;
    // The class `is-crowded` cuts long names short, so it must be off while they are measured.
    page.phases.classList.remove("is-crowded");
    page.phases.classList.toggle("is-crowded", page.phases.scrollWidth > page.phases.clientWidth);
    for (const phase of this.phases) {
      const stretch = phase.button.getBoundingClientRect();
      phase.left = (stretch.left - track.left) / track.width;
      phase.width = stretch.width / track.width;
    }
    this.show(this.frame);
  }

  /** @param {number} frame */
  show(frame) {
    this.frame = frame;
    const time = this.log.frames.milliseconds[frame];
    const current = this.phases.findLast(({ first }) => first <= frame);
    let value = 0;
    for (const phase of this.phases) {
      const played = clamped((time - phase.begins) / phase.duration);
      value += played * phase.width;
      phase.button.style.setProperty("--played", `${100 * played}%`);
      phase.button.setAttribute("aria-current", String(phase === current));
    }
    page.slider.valueAsNumber = frame === this.lastFrame ? 1 : value;
    page.slider.setAttribute("aria-valuetext", this.log.statuses[frame]);
  }

  /**
   * Picks the frame that is `value` of the way along the track.
   * @param {number} value
   */
  choose(value) {
    const phase = this.phases.findLast(({ left }) => left <= value);
    if (!phase || value === 1) return this.onChoose(this.lastFrame);
    const shareOfPhase = clamped((value - phase.left) / phase.width);
    const time = phase.begins + phase.duration * shareOfPhase;
    this.onChoose(this.log.frames.milliseconds.findLastIndex((begins) => begins <= time));
  }

  /**
   * Follows the slider's new value. A browser moves the slider as soon as a finger lands, though
   * the finger may mean to scroll. So a finger's value counts only once it drags or taps.
   */
  takeInput() {
    if (!this.finger || this.finger.gesture === "drag") {
      this.choose(page.slider.valueAsNumber);
    } else {
      this.finger.wanted = page.slider.valueAsNumber;
      // This moves the slider back to where it was.
      this.show(this.frame);
    }
  }

  /** @param {Touch} touch */
  beginTouch({ screenX, screenY }) {
    this.finger = { x: screenX, y: screenY, gesture: "undecided", wanted: null };
  }

  /** @param {Touch} touch */
  moveTouch({ screenX, screenY }) {
    if (this.finger?.gesture !== "undecided") return;
    const across = Math.abs(screenX - this.finger.x);
    const down = Math.abs(screenY - this.finger.y);
    if (Math.max(across, down) >= TOUCH_SLOP) this.finger.gesture = across > down ? "drag" : "scroll";
  }

  /** A finger that neither dragged nor scrolled has tapped. */
  endTouch() {
    if (this.finger?.gesture === "undecided" && this.finger.wanted !== null) this.choose(this.finger.wanted);
    this.finger = null;
  }
}

