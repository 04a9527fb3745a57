// The pixels of a grid whose slots share their tiles: squares, hexagons or triangles.
//
// Each tile is drawn once and cut out along its edge. Copying those pixels into a slot is
// far quicker than drawing the tile there.
//
// A slot is the place of one cell, and `target` is the slot's number. `content` is the number of
// what the slot shows, and a tile is that content as pixels. See also the top of unpack.js.

/* global sizedContext, noEdges, include, moved */
/* exported TileGrid */

/**
 * @typedef {object} Tile
 * @property {Uint32Array} pixels All the pixels of a slot's rectangle.
 * @property {{first: number, end: number}[]} rows For each row, the columns that belong to the tile.
 *
 * @typedef {[number, number]} Corner
 */

/**
 * Whether a point lies in a polygon whose `corners` go clockwise. A point on the side
 * between two polygons lies in just one of them.
 * @param {Corner[]} corners
 * @param {number} x
 * @param {number} y
 */
function isInside(corners, x, y) {
  return corners.every(([fromX, fromY], index) => {
    const [toX, toY] = corners[(index + 1) % corners.length];
    // This cross product is positive if the point is on the inner side of the line.
    const cross = (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX);
    if (cross !== 0) return cross > 0;
    // The point is on the line. Two neighbours go along their shared side in opposite directions.
    // The polygon that goes down gets the point, or on a horizontal side the one that goes right.
    return toY === fromY ? toX > fromX : toY > fromY;
  });
}

/**
 * The columns of row `y` whose pixels have their middles in a polygon.
 * @param {Corner[]} corners
 * @param {number} y
 * @param {number} width
 */
function columnsInside(corners, y, width) {
  let first = 0;
  while (first < width && !isInside(corners, first + 0.5, y + 0.5)) first++;
  let end = first;
  while (end < width && isInside(corners, end + 0.5, y + 0.5)) end++;
  return { first, end };
}

class TileGrid {
  /** @type {Map<number, Tile>} The tile of each content that has been drawn. */
  tiles = new Map();

  /**
   * @param {Pen} pen
   * @param {Group} group
   * @param {Slot} slot
   * @param {number} bandHeight The picture is painted in bands, which are strips of this many rows.
   */
  constructor(pen, group, slot, bandHeight) {
    this.pen = pen;
    this.slot = slot;
    this.edges = noEdges();
    for (let target = group.first; target < group.end; target++) include(this.edges, this.edgesOf(target));
    const { left, top, right, bottom } = this.edges;
    this.image = new ImageData((right - left) * pen.scale, (bottom - top) * pen.scale);
    this.pixels = new Uint32Array(this.image.data.buffer);

    this.tileWidth = (slot.edges.right - slot.edges.left) * pen.scale;
    this.tileHeight = (slot.edges.bottom - slot.edges.top) * pen.scale;
    const settings = { willReadFrequently: true };
    this.tileContext = sizedContext(document.createElement("canvas"), this.tileWidth, this.tileHeight, settings);
    // `putImageData` replaces pixels, so a transparent tile would erase what lies under it. The
    // pixels are therefore put on this spare canvas, which is then drawn over the picture.
    this.spareContext = sizedContext(document.createElement("canvas"), this.image.width, bandHeight * pen.scale);
  }

  /**
   * The rectangle of slot number `target`.
   * @param {number} target
   */
  edgesOf(target) {
    const { x, y } = this.pen.log.origins;
    return moved(this.slot.edges, x[target], y[target]);
  }

  /**
   * Draws `content`, and cuts it out along the edge of its cell.
   * @param {number} content
   * @returns {Tile}
   */
  drawTile(content) {
    const { pen, slot, tileContext, tileWidth, tileHeight } = this;
    const rows = [];
    tileContext.clearRect(0, 0, tileWidth, tileHeight);
    if (slot.isSquare) {
      for (let y = 0; y < tileHeight; y++) rows.push({ first: 0, end: tileWidth });
    } else if (pen.partsOf(content).length > 0) {
      // The first part is the fill. It gives the tile its shape.
      const fill = pen.placed(pen.partsOf(content)[0]);
      /** @type {Corner[]} */
      const corners = (fill.stamp.corners ?? []).map(([x, y]) => [
        (fill.x + x - slot.edges.left) * pen.scale,
        (fill.y + y - slot.edges.top) * pen.scale,
      ]);
      for (let y = 0; y < tileHeight; y++) rows.push(columnsInside(corners, y, tileWidth));
      // Up to its very edge, the tile must hide whatever was in the slot before.
      tileContext.fillStyle = fill.stamp.ink;
      tileContext.fillRect(0, 0, tileWidth, tileHeight);
    }
    pen.draw(tileContext, content, -slot.edges.left, -slot.edges.top);
    const pixels = new Uint32Array(tileContext.getImageData(0, 0, tileWidth, tileHeight).data.buffer);
    return { pixels, rows };
  }

  /**
   * Copies the tile of `content` into slot number `target`.
   * @param {number} target
   * @param {number} content
   */
  show(target, content) {
    let tile = this.tiles.get(content);
    if (!tile) {
      tile = this.drawTile(content);
      this.tiles.set(content, tile);
    }
    const { pixels, edges, pen } = this;
    const { left, top } = this.edgesOf(target);
    const imageX = (left - edges.left) * pen.scale;
    const imageY = (top - edges.top) * pen.scale;
    // Where the current row begins, in the tile's pixels and in the image's.
    let rowInTile = 0;
    let rowInImage = imageY * this.image.width + imageX;
    for (const { first, end } of tile.rows) {
      for (let x = first; x < end; x++) pixels[rowInImage + x] = tile.pixels[rowInTile + x];
      rowInTile += this.tileWidth;
      rowInImage += this.image.width;
    }
  }

  /**
   * Paints the `damaged` part of the grid, which is the part that has changed, onto `context`.
   * @param {CanvasRenderingContext2D} context
   * @param {Edges} damaged It lies within one band.
   */
  paint(context, damaged) {
    const { edges, spareContext, pen } = this;
    const top = Math.max(damaged.top, edges.top);
    const x = (damaged.left - edges.left) * pen.scale;
    const y = (top - edges.top) * pen.scale;
    const width = (damaged.right - damaged.left) * pen.scale;
    spareContext.clearRect(x, 0, width, spareContext.canvas.height);
    // The image is moved up by `y`, so that its row `y` lands on the top of the spare canvas. The
    // last four numbers are the rectangle of the image that is copied.
    spareContext.putImageData(this.image, 0, -y, x, y, width, spareContext.canvas.height);
    context.drawImage(spareContext.canvas, edges.left * pen.scale, top * pen.scale);
  }
}

