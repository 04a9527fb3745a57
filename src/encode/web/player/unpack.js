// Reads what pack.rs wrote, and moves through its frames. The whole animation is called a log,
// since it lists the changes of each frame.
//
// A target is either a slot, which is the place of one cell in a grid, or an item, such as a
// caption. A target shows one content after another. A content is a list of parts. A part is a
// stamp at a place, and a stamp is a shape that can be drawn anywhere.

/* exported unpack, Playhead */

/**
 * @typedef {object} Stamp A shape in one ink. If it has no `form`, it is a rectangle.
 * @property {string} ink
 * @property {Edges} edges The rectangle that it covers, measured from its origin.
 * @property {{path: number, scale: number}} [form] A smooth outline, as an index into `paths`.
 * @property {Corner[]} [corners] Its corners, if it is the fill of a hexagon or a triangle.
 *
 * @typedef {object} Slot What the slots of a grid have in common.
 * @property {Edges} edges The rectangle that holds a slot, measured from the slot's origin.
 * @property {boolean} isSquare Whether a tile fills all of that rectangle.
 *
 * @typedef {object} Group The targets from `first` to just before `end`. A later group lies over
 *   an earlier group.
 * @property {number} first
 * @property {number} end
 * @property {number} border The content under its targets.
 * @property {Slot | null} slot The shape of its slots, if it is a grid whose slots share tiles.
 *
 * @typedef {object} Stage One phase of the animation: the making of the maze, or one solver's
 *   survey (its work before the search), its search, or the drawing of its path.
 * @property {string} name What the track of the slider calls it.
 * @property {number} solver Which of the solvers that take turns is at work.
 * @property {string} address Its name in the page's web address, as in `#generate=5`.
 * @property {boolean} hasOwnSteps Whether each of its frames is a step, even with no step number.
 *
 * @typedef {object} Paragraph A sentence about a step, or a note.
 * @property {string} heading The name of its panel, which is empty if no name is needed.
 * @property {string} text
 * @property {boolean} isOnPicture Whether the picture shows it. If not, only screen readers do.
 *
 * @typedef {object} Head
 * @property {number} width
 * @property {number} height
 * @property {{poster: number, hold: number, plays: number | null}} playback The seconds for which
 *   the last frame is shown before the first play (`poster`) and between two plays (`hold`), and
 *   the number of plays, which is null for no end.
 * @property {number} textSize The size of the picture's ordinary text.
 * @property {Stage[]} stages
 * @property {string[]} statuses For each frame, a few words such as "Step 4 of 8".
 * @property {Paragraph[]} paragraphs
 * @property {string[]} paths
 * @property {Stamp[]} stamps
 * @property {number} backdrop The content under all groups.
 * @property {Group[]} groups
 *
 * @typedef {Awaited<ReturnType<typeof unpack>>} Log
 */

/**
 * Turns differences back into the numbers that they were taken from. It changes `list` in place.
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
 * @returns Where each shorter list starts, and then where the last one ends.
 */
function accumulateEach(list, lengths) {
  const starts = new Int32Array(lengths.length + 1);
  for (let index = 0; index < lengths.length; index++) {
    starts[index + 1] = starts[index] + lengths[index];
    accumulate(list.subarray(starts[index], starts[index + 1]));
  }
  return starts;
}

/** Reads lists of signed LEB128 numbers. Each list begins with its length. */
class ListReader {
  position = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /**
   * Reads one number. Each byte holds seven of the number's bits, and the lowest seven come first.
   * The top bit of a byte says whether another byte follows.
   */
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

  // For each part, the index of its stamp, and its place in quarters of a pixel.
  const parts = { stamp: reader.accumulated(), x: reader.accumulated(), y: reader.accumulated() };
  const contentLengths = reader.list();
  const contentParts = reader.list();
  // This also turns `contentParts` from differences into indices of parts. A content's parts go
  // from its `start` to just before the next content's `start`.
  const start = accumulateEach(contentParts, contentLengths);
  const contents = { parts: contentParts, start };
  // For each target, the point of the picture from which its parts are measured.
  const origins = { x: reader.accumulated(), y: reader.accumulated() };
  const changeCounts = reader.accumulated();
  // Each of these lists has a number for each frame.
  const frames = {
    // When the frame begins.
    milliseconds: reader.accumulated(),
    // The index of its stage in `stages`, and how many steps of that stage are done.
    stage: reader.accumulated(),
    done: reader.accumulated(),
    // Its step number, as a scene writes it under `at` to ask for a still, or -1 if it has none.
    step: reader.accumulated(),
  };
  const changes = { target: reader.list(), content: reader.list() };
  // A frame's changes go from its `firstChange` to just before the next frame's `firstChange`.
  const firstChange = accumulateEach(changes.target, changeCounts);
  const paragraphCounts = reader.list();
  const frameTexts = {
    // For each frame, where its paragraphs start in the list below.
    start: accumulate(Int32Array.from([0, ...paragraphCounts])),
    // The paragraphs of one frame after another, as indices into the head's `paragraphs`.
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

/** What every target shows in one frame. A move to another frame plays only the changes between. */
class Playhead {
  frame = 0;

  /** @param {Log} log */
  constructor(log) {
    this.log = log;
    // The first frame has one change for each target, in order.
    this.shown = log.changes.content.slice(0, log.origins.x.length);
    /**
     * For each change, the content that `swap` will put on its target. Until the change is made,
     * this is the new content. Afterwards it is the old content, ready for going back.
     */
    this.contentToSwapIn = log.changes.content.slice();
  }

  /** @param {number} frame */
  seek(frame) {
    const { firstChange } = this.log.frames;
    // A frame is shown once every change before the next frame's first change has been made.
    const changesMade = firstChange[this.frame + 1];
    const changesWanted = firstChange[frame + 1];
    // Only one of these loops runs: the first goes forwards, and the second backwards.
    for (let change = changesMade; change < changesWanted; change++) this.swap(change);
    for (let change = changesMade - 1; change >= changesWanted; change--) this.swap(change);
    this.frame = frame;
  }

  /**
   * Makes a change, or undoes the change if it has already been made.
   * @param {number} change
   */
  swap(change) {
    const target = this.log.changes.target[change];
    const content = this.contentToSwapIn[change];
    this.contentToSwapIn[change] = this.shown[target];
    this.shown[target] = content;
  }
}

