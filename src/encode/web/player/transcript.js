// Each frame's sentences and notes, as real text. A screen reader can always read them. Texts that
// are on the picture are also shown under it, if the picture is too small for them to be read.

/* global page */
/* exported Transcript */

/** Text that has been shrunk to fewer pixels than this is hard to read. */
const LEAST_READABLE_TEXT = 11;
/** A screen up to this many pixels wide is a phone's, on which any shrunk text is hard to read. */
const WIDEST_PHONE = 480;
/** The browser makes room for the texts of this many frames, the longest ones. */
const MOST_MEASURED = 20;
/** On a phone, the last line of a paragraph has unused room for about this many letters. */
const LETTERS_LOST_AT_A_BREAK = 25;
/** What no line may break inside: a position such as `(3, 4)`, or a value such as `f = 6`. */
const TERM = /(\(\d+, \d+\)|\w+ = \d+)/;

class Transcript {
  /** @type {Map<number, HTMLElement>} The element of each paragraph that is on the page. */
  elements = new Map();

  /** @param {Log} log */
  constructor(log) {
    this.log = log;
    this.hasTextOnPicture = log.paragraphs.some(({ isOnPicture }) => isOnPicture);
    // The longest texts lie unseen behind the current text, so that the controls never move.
    const frames = [...log.frames.step.keys()];
    const lengths = frames.map((frame) => this.lengthOf(frame));
    frames.sort((first, second) => lengths[second] - lengths[first]);
    for (const frame of frames.slice(0, MOST_MEASURED)) {
      const text = document.createElement("div");
      text.className = "spacer";
      text.append(...this.paragraphsOf(frame).map((paragraph) => this.elementFor(paragraph)));
      page.transcript.append(text);
    }
  }

  /**
   * The numbers of the paragraphs of `frame`.
   * @param {number} frame
   */
  paragraphsOf(frame) {
    const { paragraphs, start } = this.log.frameTexts;
    return [...paragraphs.subarray(start[frame], start[frame + 1])];
  }

  /**
   * About how much room the visible text of `frame` takes, in letters.
   * @param {number} frame
   */
  lengthOf(frame) {
    let letters = 0;
    for (const paragraph of this.paragraphsOf(frame)) {
      const { heading, text, isOnPicture } = this.log.paragraphs[paragraph];
      if (isOnPicture) letters += heading.length + text.length + LETTERS_LOST_AT_A_BREAK;
    }
    return letters;
  }

  /** @param {number} paragraph */
  elementFor(paragraph) {
    const { heading, text, isOnPicture } = this.log.paragraphs[paragraph];
    const words = document.createElement("p");
    // `TERM` has a capturing group, so `split` keeps the terms. They are the pieces at odd indices.
    for (const [index, piece] of text.split(TERM).entries()) {
      const span = document.createElement("span");
      span.textContent = piece;
      span.classList.toggle("term", index % 2 === 1);
      words.append(span);
    }
    // Firefox does not tell a screen reader that a `p` is a paragraph if the `p` itself is put out
    // of sight. So the class `unseen` goes on a box around the `p`.
    const box = document.createElement("div");
    box.classList.toggle("unseen", !isOnPicture);
    if (heading) {
      const name = document.createElement("p");
      name.className = "heading";
      name.textContent = heading;
      box.append(name);
    }
    box.append(words);
    return box;
  }

  /** Shows or hides the text, by how large the picture would be without it. */
  fit() {
    const { width, height, textSize } = this.log;
    const room = document.documentElement;
    const zoom = Math.min(room.clientWidth / width, (room.clientHeight - page.controls.offsetHeight) / height);
    const isHardToRead = zoom < 1 && (room.clientWidth <= WIDEST_PHONE || zoom * textSize < LEAST_READABLE_TEXT);
    page.transcript.classList.toggle("unseen", !(this.hasTextOnPicture && isHardToRead));
  }

  /**
   * Shows the paragraphs of `frame`. A screen reader speaks whatever is added, so a paragraph that
   * is already shown is left in its place.
   * @param {number} frame
   */
  show(frame) {
    const wanted = this.paragraphsOf(frame);
    for (const [paragraph, element] of this.elements) {
      if (wanted.includes(paragraph)) continue;
      element.remove();
      this.elements.delete(paragraph);
    }
    for (const [index, paragraph] of wanted.entries()) {
      if (this.elements.has(paragraph)) continue;
      const element = this.elementFor(paragraph);
      page.frameText.insertBefore(element, page.frameText.children.item(index));
      this.elements.set(paragraph, element);
    }
  }
}

