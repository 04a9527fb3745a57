// Paints on a canvas what the targets show, and after that only what changes. A target is
// a slot of a grid or an item, and its content is what it shows. unpack.js describes both.
// An `Edges`, from pen.js, is one rectangle: its left, top, right and bottom.
//
// The canvas has a whole number of pixels for each pixel of the picture, so cells meet with no
// seam. The canvas is cut into horizontal bands, and each band into blocks. A block is damaged
// when something in it has changed, and only damaged blocks are repainted.

/* global Pen, TileGrid, sizedContext, noEdges, include, moved */
/* exported Painter */

/** The height of a band and the width of its blocks, in the picture's pixels. */
const BAND_HEIGHT = 32;
const BLOCK_WIDTH = 64;
/** Stands for the content of a target that has not been painted yet. */
const UNPAINTED = -1;

/**
 * @typedef {object} Layer Something that is painted wherever it is damaged.
 * @property {Edges} edges
 * @property {(damaged: Edges) => void} paint
 *
 * @typedef {object} Band
 * @property {Layer[]} layers The layers that reach into the band, in painting order.
 * @property {Uint8Array} isDamaged A flag for each block.
 */

/** Keeps a canvas in step with what the targets show. */
class Painter {
  /** @type {Band[]} */
  bands = [];
  /** @type {(TileGrid | null)[]} The grid of each group, or null if the group is not a grid. */
  grids = [];
  /** @type {Map<number, Edges>} For each target outside a grid, the area that it ever covers. */
  reaches = new Map();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Log} log
   * @param {number} scale A whole number: how many canvas pixels span one pixel of the picture.
   */
  constructor(canvas, log, scale) {
    this.log = log;
    this.pen = new Pen(log, scale);
    this.context = sizedContext(canvas, log.width * scale, log.height * scale);
    const targetCount = log.origins.x.length;
    /** For each target, the content that was last painted for it. */
    this.painted = new Int32Array(targetCount).fill(UNPAINTED);
    for (let top = 0; top < log.height; top += BAND_HEIGHT) {
      this.bands.push({ layers: [], isDamaged: new Uint8Array(Math.ceil(log.width / BLOCK_WIDTH)).fill(1) });
    }
    this.findReaches();

    this.addFixed(log.backdrop);
    for (const group of log.groups) {
      this.addFixed(group.border);
      const grid = group.slot ? new TileGrid(this.pen, group, group.slot, BAND_HEIGHT) : null;
      this.grids.push(grid);
      if (grid) {
        this.addLayer(grid.edges, (damaged) => grid.paint(this.context, damaged));
      } else {
        for (let target = group.first; target < group.end; target++) this.addTarget(target);
      }
    }
  }

  /** Fills in `reaches`, from every content that each target will show. */
  findReaches() {
    const { groups, changes, origins } = this.log;
    const isOutsideGrid = new Uint8Array(origins.x.length);
    for (const group of groups) {
      if (!group.slot) isOutsideGrid.fill(1, group.first, group.end);
    }
    for (let change = 0; change < changes.target.length; change++) {
      const target = changes.target[change];
      if (!isOutsideGrid[target]) continue;
      const edges = this.pen.edgesOf(changes.content[change]);
      const reach = this.reachOf(target);
      include(reach, moved(edges, origins.x[target], origins.y[target]));
      this.reaches.set(target, reach);
    }
  }

  /** @param {number} target */
  reachOf(target) {
    return this.reaches.get(target) ?? noEdges();
  }

  /**
   * The bands that `edges` reach into.
   * @param {Edges} edges
   */
  bandsOf({ top, bottom }) {
    return this.bands.slice(Math.max(0, Math.floor(top / BAND_HEIGHT)), Math.max(0, Math.ceil(bottom / BAND_HEIGHT)));
  }

  /**
   * @param {Edges} edges
   * @param {Layer["paint"]} paint
   */
  addLayer(edges, paint) {
    const layer = { edges, paint };
    for (const band of this.bandsOf(edges)) band.layers.push(layer);
  }

  /**
   * Adds a content that never changes. It may be a whole border or every edge of a graph, so
   * each part is a layer of its own.
   * @param {number} content
   */
  addFixed(content) {
    for (const part of this.pen.partsOf(content)) {
      this.addLayer(this.pen.edgesOfPart(part), () => this.pen.drawPart(this.context, part));
    }
  }

  /** @param {number} target */
  addTarget(target) {
    const { x, y } = this.log.origins;
    this.addLayer(this.reachOf(target), () => this.pen.draw(this.context, this.painted[target], x[target], y[target]));
  }

  /** @param {Int32Array} shown The content of each target. */
  paint(shown) {
    for (const [index, group] of this.log.groups.entries()) {
      const grid = this.grids[index];
      for (let target = group.first; target < group.end; target++) {
        if (this.painted[target] === shown[target]) continue;
        this.painted[target] = shown[target];
        grid?.show(target, shown[target]);
        this.damage(grid ? grid.edgesOf(target) : this.reachOf(target));
      }
    }
    for (const [index, band] of this.bands.entries()) this.repaintBand(band, index * BAND_HEIGHT);
  }

  /** @param {Edges} edges */
  damage(edges) {
    const firstBlock = Math.max(0, Math.floor(edges.left / BLOCK_WIDTH));
    const endBlock = Math.ceil(edges.right / BLOCK_WIDTH);
    for (const band of this.bandsOf(edges)) band.isDamaged.fill(1, firstBlock, endBlock);
  }

  /**
   * Repaints the damaged blocks of a band. Blocks that lie side by side are painted in one go.
   * @param {Band} band
   * @param {number} top
   */
  repaintBand({ layers, isDamaged }, top) {
    let first = isDamaged.indexOf(1);
    while (first >= 0) {
      let end = first;
      while (isDamaged[end]) end++;
      this.repaint(layers, { left: first * BLOCK_WIDTH, top, right: end * BLOCK_WIDTH, bottom: top + BAND_HEIGHT });
      first = isDamaged.indexOf(1, end);
    }
    isDamaged.fill(0);
  }

  /**
   * @param {Layer[]} layers
   * @param {Edges} damaged
   */
  repaint(layers, damaged) {
    const { context, pen } = this;
    const x = damaged.left * pen.scale;
    const y = damaged.top * pen.scale;
    const width = (damaged.right - damaged.left) * pen.scale;
    const height = (damaged.bottom - damaged.top) * pen.scale;
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.clearRect(x, y, width, height);
    for (const { edges, paint } of layers) {
      // Every layer of a band reaches into that band, so only left and right need checking.
      if (edges.left < damaged.right && edges.right > damaged.left) paint(damaged);
    }
    context.restore();
  }
}

