// Draws the contents of a log on a canvas, and says where they lie.
//
// A log is the whole animation, as unpack.js reads it. A content is a list of parts, and a part is
// a stamp at a place. A stamp is one shape in one ink. Contents and parts are passed by number.

/* exported Pen, sizedContext, noEdges, include, moved */

/** The places of parts are in quarters of a pixel. */
const QUARTERS = 4;

/** @typedef {{left: number, top: number, right: number, bottom: number}} Edges */

/** @returns {Edges} An empty rectangle, which `include` can then widen. */
function noEdges() {
  return { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
}

/**
 * Moves `edges` outwards until they hold `other`.
 * @param {Edges} edges
 * @param {Edges} other
 */
function include(edges, other) {
  edges.left = Math.min(edges.left, other.left);
  edges.top = Math.min(edges.top, other.top);
  edges.right = Math.max(edges.right, other.right);
  edges.bottom = Math.max(edges.bottom, other.bottom);
}

/**
 * @param {Edges} edges
 * @param {number} x
 * @param {number} y
 * @returns {Edges}
 */
function moved(edges, x, y) {
  return { left: edges.left + x, top: edges.top + y, right: edges.right + x, bottom: edges.bottom + y };
}

/**
 * Gives `canvas` a size, which also clears it, and returns its drawing context.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
function sizedContext(canvas, width, height, settings) {
  canvas.width = width;
  canvas.height = height;
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("this browser has no canvas to draw on");
  return context;
}

/** Draws contents at one scale. */
class Pen {
  /**
   * @param {Log} log
   * @param {number} scale How many pixels of the canvas span one of the picture: a whole number.
   */
  constructor(log, scale) {
    this.log = log;
    this.scale = scale;
    this.paths = log.paths.map((data) => new Path2D(data));
  }

  /**
   * The numbers of the parts of `content`, in painting order.
   * @param {number} content
   */
  partsOf(content) {
    const { parts, start } = this.log.contents;
    return parts.subarray(start[content], start[content + 1]);
  }

  /**
   * The stamp of `part`, and the part's place in the picture's pixels.
   * @param {number} part
   */
  placed(part) {
    const { parts, stamps } = this.log;
    return { stamp: stamps[parts.stamp[part]], x: parts.x[part] / QUARTERS, y: parts.y[part] / QUARTERS };
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} part
   */
  drawPart(context, part, originX = 0, originY = 0) {
    const { stamp, x, y } = this.placed(part);
    const scale = this.scale * (stamp.form?.scale ?? 1);
    // What is drawn next is enlarged by `scale`, and has its 0, 0 at the place of the part.
    context.setTransform(scale, 0, 0, scale, (originX + x) * this.scale, (originY + y) * this.scale);
    context.fillStyle = stamp.ink;
    if (stamp.form) {
      context.fill(this.paths[stamp.form.path]);
    } else {
      // A rectangle's stamp begins at 0, 0, so these two edges are its width and its height.
      context.fillRect(0, 0, stamp.edges.right, stamp.edges.bottom);
    }
    context.resetTransform();
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} content
   */
  draw(context, content, originX = 0, originY = 0) {
    for (const part of this.partsOf(content)) this.drawPart(context, part, originX, originY);
  }

  /**
   * What `part` covers, with a pixel to spare.
   * @param {number} part
   * @returns {Edges}
   */
  edgesOfPart(part) {
    const { stamp, x, y } = this.placed(part);
    const { left, top, right, bottom } = moved(stamp.edges, x, y);
    return { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
  }

  /**
   * What `content` covers, with a pixel to spare.
   * @param {number} content
   */
  edgesOf(content) {
    const edges = noEdges();
    for (const part of this.partsOf(content)) include(edges, this.edgesOfPart(part));
    return edges;
  }
}

