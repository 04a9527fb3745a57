// Reads what pack.rs wrote, and moves through its frames. The whole animation is called a log,
// since it lists the changes of each frame.
//
// A target is a slot of a grid or an item, such as a caption. It shows one content
// after another. A content is a list of parts, and a part is a stamp at a place.

/* exported unpack, Playhead */

/**
 * @typedef {object} Stamp A form in one ink; or, with no form, a rectangle.
 * @property {string} ink
 * @property {Edges} edges What it covers, from its origin.
 * @property {{path: number, scale: number}} [form]
 * @property {Corner[]} [corners] Its corners, if it is the fill of a hexagon or a triangle.
 *
 * @typedef {object} Slot What the slots of a grid have in common.
 * @property {Edges} edges The rectangle that holds one, from its origin.
 * @property {boolean} isSquare Whether a tile fills all of that rectangle.
 *
 * @typedef {object} Group A run of targets. A later one lies over an earlier one.
 * @property {number} first
 * @property {number} end
 * @property {number} border The content under its targets.
 * @property {Slot | null} slot Its slots, if it is a grid in which they share their tiles.
 *
 * @typedef {object} Stage The generation; or the survey, the search or the path of one solver.
 * @property {string} name What the track of the slider calls it.
 * @property {number} solver Which of the solvers that take turns is at work.
 * @property {string} address Its name in the page's web address, as in `#step=17`.
 * @property {boolean} hasOwnSteps Whether each of its frames is a step, even with no step number.
 *
 * @typedef {object} Paragraph A sentence about a step, or a note.
 * @property {string} heading The panel that it belongs to, or nothing.
 * @property {string} text
 * @property {boolean} isOnPicture If not, it is only for screen readers.
 *
 * @typedef {object} Head
 * @property {number} width
 * @property {number} height
 * @property {{poster: number, hold: number, plays: number | null}} playback The seconds for which
 *   the last frame is shown before the first play (`poster`) and between two plays (`hold`), and
 *   the number of plays, which is null for no end.
 * @property {number} textSize The size of the picture's ordinary text.
 * @property {Stage[]} stages
 * @property {string[]} statuses For each frame, a few words on how far it is.
 * @property {Paragraph[]} paragraphs
 * @property {string[]} paths
 * @property {Stamp[]} stamps
 * @property {number} backdrop The content under all groups.
 * @property {Group[]} groups
 *
 * @typedef {Awaited<ReturnType<typeof unpack>>} Log
 */

/**
 * Turns differences back into the numbers that they were taken from.
 * @param {Int32Array} list
 */
function accumulate(list) {
  for (let index = 1; index < list.length; index++) list[index] += list[index - 1];
  return list;
}

/**
 * Accumulates each of the shorter lists that `list` is made of.
 * @param {Int32Array} list
 * @param {Int32Array} lengths
 * @returns Where each of them starts, and then where the last one ends.
 */
function accumulateEach(list, lengths) {
  const starts = new Int32Array(lengths.length + 1);
  for (let index = 0; index < lengths.length; index++) {
    starts[index + 1] = starts[index] + lengths[index];
    accumulate(list.subarray(starts[index], starts[index + 1]));
  }
  return starts;
}

/** Reads lists of signed LEB128 numbers, each after its length. */
class ListReader {
  position = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** Each byte holds seven bits, the lowest first. Its top bit says whether another follows. */
  number() {
    let value = 0;
    let bits = 0;
    let byte;
    do {
      byte = this.bytes[this.position++];
      value |= (byte & 0x7f) << bits;
      bits += 7;
    } while (byte & 0x80);
    // The highest bit that was read is the sign. In a negative number, all bits above it are set.
    const isNegative = (byte & 0x40) !== 0;
    return isNegative && bits < 32 ? value | (-1 << bits) : value;
  }

  list() {
    const list = new Int32Array(this.number());
    for (let index = 0; index < list.length; index++) list[index] = this.number();
    return list;
  }

  /** A list that was written as the differences between its numbers. */
  accumulated() {
    return accumulate(this.list());
  }
}

/** @param {string} base64 */
async function inflate(base64) {
  const text = atob(base64);
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {string} base64 */
async function unpack(base64) {
  const bytes = await inflate(base64);
  const headEnd = bytes.indexOf("\n".charCodeAt(0));
  /** @type {Head} */
  const head = JSON.parse(new TextDecoder().decode(bytes.subarray(0, headEnd)));
  const reader = new ListReader(bytes.subarray(headEnd + 1));

  const parts = { stamp: reader.accumulated(), x: reader.accumulated(), y: reader.accumulated() };
  const contentLengths = reader.list();
  const contentParts = reader.list();
  const contents = { parts: contentParts, start: accumulateEach(contentParts, contentLengths) };
  // For each target, the point of the picture from which its parts are measured.
  const origins = { x: reader.accumulated(), y: reader.accumulated() };
  const changeCounts = reader.accumulated();
  // Each of these lists has a number for each frame.
  const frames = {
    // When the frame begins.
    milliseconds: reader.accumulated(),
    // Its place in `stages`, and how many steps of that stage are done.
    stage: reader.accumulated(),
    done: reader.accumulated(),
    // The number by which a scene's `at` names the same picture, or -1.
    step: reader.accumulated(),
  };
  const changes = { target: reader.list(), content: reader.list() };
  // A frame's changes go from its `firstChange` to just before that of the next frame.
  const firstChange = accumulateEach(changes.target, changeCounts);
  const paragraphCounts = reader.list();
  const frameTexts = {
    // For each frame, where its paragraphs start in the list below.
    start: accumulate(Int32Array.from([0, ...paragraphCounts])),
    // The paragraphs of one frame after another, as places in the head's `paragraphs`.
    paragraphs: reader.accumulated(),
  };
  return {
    ...head,
    parts,
    contents,
    origins,
    changes,
    frameTexts,
    frames: { ...frames, firstChange },
  };
}

/** What every target shows in one frame. Moving costs only the changes in between. */
class Playhead {
  frame = 0;

  /** @param {Log} log */
  constructor(log) {
    this.log = log;
    // The first frame names every target.
    this.shown = log.changes.content.slice(0, log.origins.x.length);
    /**
     * For each change, the content that `swap` will put on its target. Until the change is made,
     * that is its new content. After that it is the content that it replaced, ready for going back.
     */
    this.contentToSwapIn = log.changes.content.slice();
  }

  /** @param {number} frame */
  seek(frame) {
    const { firstChange } = this.log.frames;
    const made = firstChange[this.frame + 1];
    const wanted = firstChange[frame + 1];
    // Only one of these loops runs: the first goes forwards, and the second backwards.
    for (let change = made; change < wanted; change++) this.swap(change);
    for (let change = made - 1; change >= wanted; change--) this.swap(change);
    this.frame = frame;
  }

  /**
   * Makes a change; or, if it has been made, takes it back.
   * @param {number} change
   */
  swap(change) {
    const target = this.log.changes.target[change];
    const content = this.contentToSwapIn[change];
    this.contentToSwapIn[change] = this.shown[target];
    this.shown[target] = content;
  }
}

