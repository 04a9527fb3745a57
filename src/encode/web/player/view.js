// Chooses how many pixels to paint, so that the picture is sharp at any size.

/* global Painter, sizedContext */
/* exported View, outerWindow */

/** Safari on a phone refuses a canvas with more pixels, and Chromium refuses a longer side. */
const MOST_PIXELS = 4096 * 4096;
const LONGEST_SIDE = 16384;
/** A browser that shrinks a canvas to less than this skips pixels, and thin walls with them. */
const LEAST_SAFE_ZOOM = 0.75;
/** A zoom that is only this far over a whole number is a rounding error. */
const ZOOM_TOLERANCE = 0.01;
/** How much the reader's fingers are taken to have enlarged the page, if the player cannot tell. */
const LIKELY_PINCH = 2;

/** The outermost window that this script may look at. It may not look at one of another site. */
function outerWindow() {
  /** @type {Window} */
  let outer = window;
  while (outer.frameElement) outer = outer.parent;
  return outer;
}

/** How many times the reader's fingers have enlarged the page. Only the top window knows. */
function pinch() {
  const outer = outerWindow();
  if (outer === window.top) return outer.visualViewport?.scale ?? 1;
  return matchMedia("(pointer: coarse)").matches ? LIKELY_PINCH : 1;
}

/**
 * @typedef {object} Copy The picture at another size, which need not be whole pixels.
 * @property {CanvasRenderingContext2D} context
 * @property {number} width
 * @property {number} height
 */

/**
 * @param {number} width
 * @param {number} height
 * @returns {Copy}
 */
function copyOfSize(width, height, canvas = document.createElement("canvas")) {
  return { context: sizedContext(canvas, Math.ceil(width), Math.ceil(height)), width, height };
}

/** The canvas on the page, and what paints it. */
class View {
  /** @type {Painter | null} */
  painter = null;
  /** @type {Copy[]} The steps by which the picture is shrunk, if it is. The last is on the page. */
  copies = [];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Log} log
   */
  constructor(canvas, log) {
    this.canvas = canvas;
    this.log = log;
  }

  /**
   * Gets ready to be shown in a box of this size. The next `show` paints it.
   * @param {number} boxWidth
   * @param {number} boxHeight
   */
  fit(boxWidth, boxHeight) {
    const { width, height } = this.log;
    const zoom = Math.min(boxWidth / width, boxHeight / height) * devicePixelRatio * pinch();
    // The scale is the canvas's pixels for each of the picture's: a whole number, and at least 1.
    const wantedScale = Math.ceil(zoom - ZOOM_TOLERANCE);
    const limitByArea = Math.sqrt(MOST_PIXELS / width / height);
    const limitBySide = LONGEST_SIDE / Math.max(width, height);
    const largestScale = Math.floor(Math.min(limitByArea, limitBySide));
    const scale = Math.max(1, Math.min(wantedScale, largestScale));
    const shrinks = zoom < LEAST_SAFE_ZOOM;
    const didShrink = this.copies.length > 0;
    if (scale !== this.painter?.pen.scale || shrinks !== didShrink) {
      this.painter = new Painter(shrinks ? document.createElement("canvas") : this.canvas, this.log, scale);
    }
    this.copies = shrinks ? this.copiesFor(zoom) : [];
  }

  /**
   * Halving a canvas takes the mean of its pixels, and enlarging one loses none. So the
   * picture is halved until it is nearly small enough, enlarged to twice the size that is
   * wanted, and halved once more.
   * @param {number} zoom
   */
  copiesFor(zoom) {
    const { width, height } = this.log;
    const copies = [];
    for (let share = 1 / 2; share > zoom && share * Math.min(width, height) >= 1; share /= 2) {
      copies.push(copyOfSize(width * share, height * share));
    }
    const finalWidth = Math.max(1, Math.round(width * zoom));
    const finalHeight = Math.max(1, Math.round(height * zoom));
    copies.push(copyOfSize(2 * finalWidth, 2 * finalHeight));
    copies.push(copyOfSize(finalWidth, finalHeight, this.canvas));
    return copies;
  }

  /** @param {Int32Array} shown The content of each target. */
  show(shown) {
    if (!this.painter) return;
    this.painter.paint(shown);
    let source = { context: this.painter.context, width: this.log.width, height: this.log.height };
    for (const copy of this.copies) {
      copy.context.globalCompositeOperation = "copy";
      copy.context.drawImage(source.context.canvas, 0, 0, source.width, source.height, 0, 0, copy.width, copy.height);
      source = copy;
    }
  }
}

