// The 2D canvases that platform/canvas.h draws on.

/** @type {Map<number, CanvasRenderingContext2D>} */
const contexts = new Map();
let lastContext = 0;
/**
 * The last canvas that the module gave up. It often wants another of the same size at once.
 * @type {CanvasRenderingContext2D | null}
 */
let spareContext = null;
/** @type {WeakSet<CanvasRenderingContext2D>} */
const lentContexts = new WeakSet();

/** @param {HTMLCanvasElement} canvas @param {CanvasRenderingContext2DSettings} settings */
function getContext(canvas, settings) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
}

/** @param {number} id */
function findContext(id) {
  return /** @type {CanvasRenderingContext2D} */ (contexts.get(id));
}

/** @param {CanvasRenderingContext2D} context */
function addClearedContext(context) {
  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  contexts.set(++lastContext, context);
  return lastContext;
}

/** @param {number} width @param {number} height */
function createCanvas(width, height) {
  const spare = spareContext;
  if (spare && spare.canvas.width === width && spare.canvas.height === height) {
    spareContext = null;
    return addClearedContext(spare);
  }
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // Small ones are sprites, whose pixels the module reads back.
  return addClearedContext(getContext(canvas, { willReadFrequently: width * height < 200000 }));
}

/**
 * Clears one of the page's canvases for the module to draw on, with this many CSS pixels.
 * @param {HTMLCanvasElement} canvas @param {number} width @param {number} height @param {number} ratio
 */
function lendCanvas(canvas, width, height, ratio) {
  const size = { width: Math.ceil(width * ratio), height: Math.ceil(height * ratio) };
  if (canvas.width !== size.width || canvas.height !== size.height) {
    Object.assign(canvas, size);
    Object.assign(canvas.style, { width: `${size.width / ratio}px`, height: `${size.height / ratio}px` });
  }
  lentContexts.add(getContext(canvas, {}));
  return addClearedContext(getContext(canvas, {}));
}

/** @param {number} address @param {number} count */
function readDoubles(address, count) {
  return new Float64Array(getMemory(), address >>> 0, count);
}

/** @param {number} address @param {number} width @param {number} height */
function viewPixels(address, width, height) {
  return new Uint8ClampedArray(getMemory(), address >>> 0, 4 * width * height);
}

/** @param {Float64Array} rgba */
function spellColour(rgba) {
  return `rgba(${255 * rgba[0]},${255 * rgba[1]},${255 * rgba[2]},${rgba[3].toFixed(4)})`;
}

/** @param {number} size @param {number} isBold */
function spellFont(size, isBold) {
  return `${isBold ? "bold " : ""}${size}px "Adwaita Sans", Cantarell, system-ui, sans-serif`;
}

const ruler = getContext(document.createElement("canvas"), {});

/** @type {Record<string, (...values: number[]) => number | void>} */
const canvasImports = {
  create: createCanvas,
  destroy(id) {
    if (!lentContexts.has(findContext(id))) spareContext = findContext(id);
    contexts.delete(id);
  },
  read(id, pixels) {
    const context = findContext(id);
    const { width, height } = context.canvas;
    viewPixels(pixels, width, height).set(context.getImageData(0, 0, width, height).data);
  },
  write(id, pixels, top, height) {
    const context = findContext(id);
    context.putImageData(new ImageData(viewPixels(pixels, context.canvas.width, height), context.canvas.width), 0, top);
  },
  path(id, address, length) {
    const context = findContext(id);
    const path = readDoubles(address, length);
    context.resetTransform();
    context.beginPath();
    for (let i = 0; i < length; ) {
      const verb = path[i++];
      if (verb === 0) context.moveTo(path[i++], path[i++]);
      else if (verb === 1) context.lineTo(path[i++], path[i++]);
      else if (verb === 2) context.bezierCurveTo(path[i++], path[i++], path[i++], path[i++], path[i++], path[i++]);
      else context.closePath();
    }
  },
  clip(id, isEvenOdd) {
    findContext(id).save();
    findContext(id).clip(isEvenOdd ? "evenodd" : "nonzero");
  },
  unclip(id) {
    findContext(id).restore();
  },
  prepare(id, matrix, alpha, erases) {
    const context = findContext(id);
    const m = readDoubles(matrix, 6);
    context.setTransform(m[0], m[1], m[2], m[3], m[4], m[5]);
    context.globalAlpha = alpha;
    context.globalCompositeOperation = erases ? "destination-out" : "source-over";
  },
  colour(id, rgba) {
    findContext(id).fillStyle = findContext(id).strokeStyle = spellColour(readDoubles(rgba, 4));
  },
  gradient(id, shape, stops, count) {
    const context = findContext(id);
    const [x0, y0, r0, x1, y1, r1] = readDoubles(shape, 6);
    const gradient =
      r0 < 0 ? context.createLinearGradient(x0, y0, x1, y1) : context.createRadialGradient(x0, y0, r0, x1, y1, r1);
    for (let i = 0; i < count; i++) {
      const stop = readDoubles(stops + 40 * i, 5);
      gradient.addColorStop(stop[0], spellColour(stop.subarray(1)));
    }
    context.fillStyle = context.strokeStyle = gradient;
  },
  fill(id, isEvenOdd) {
    findContext(id).fill(isEvenOdd ? "evenodd" : "nonzero");
  },
  stroke(id, width, cap, join, dashes, count, offset) {
    const context = findContext(id);
    context.lineWidth = width;
    context.lineCap = /** @type {CanvasLineCap[]} */ (["butt", "round", "square"])[cap];
    context.lineJoin = /** @type {CanvasLineJoin[]} */ (["miter", "round", "bevel"])[join];
    context.setLineDash([...readDoubles(dashes, count)]);
    context.lineDashOffset = offset;
    context.stroke();
  },
  image(id, source, isSmooth) {
    findContext(id).imageSmoothingEnabled = Boolean(isSmooth);
    findContext(id).drawImage(findContext(source).canvas, 0, 0);
  },
  text(id, text, size, isBold, x, y) {
    findContext(id).font = spellFont(size, isBold);
    findContext(id).fillText(readText(text), x, y);
  },
  measure(text, size, isBold, sizes) {
    ruler.font = spellFont(size, isBold);
    const m = ruler.measureText(readText(text));
    const line = [m.width, m.fontBoundingBoxAscent || size, m.fontBoundingBoxDescent || size / 4];
    const ink = [-m.actualBoundingBoxLeft, -m.actualBoundingBoxAscent, m.actualBoundingBoxRight, m.actualBoundingBoxDescent];
    readDoubles(sizes, 7).set([...line, ...ink]);
  },
};

/** @type {Map<string, ImageBitmap | null>} */
const pictures = new Map();
/** @type {Promise<unknown>[]} */
const decodings = [];

/** @param {number} id @param {number} png @param {number} size */
function decodePicture(id, png, size) {
  const name = readText(id);
  if (pictures.has(name)) return;
  const blob = new Blob([new Uint8Array(getMemory(), png >>> 0, size)], { type: "image/png" });
  const decoding = createImageBitmap(blob, { colorSpaceConversion: "none" });
  pictures.set(name, null);
  // A damaged picture stays null, and the module draws its stand-in.
  decodings.push(decoding.then((picture) => pictures.set(name, picture), () => null));
}

/** @param {number} id @param {number} width @param {number} height */
function takePicture(id, width, height) {
  const picture = pictures.get(readText(id));
  if (!picture || picture.width !== width || picture.height !== height) return 0;
  const canvas = createCanvas(width, height);
  Object.assign(findContext(canvas), { globalAlpha: 1, globalCompositeOperation: "source-over" }).drawImage(picture, 0, 0);
  return canvas;
}
