// Paints a picture as the console would, but for the font, and writes it as a PNG.

import assert from "node:assert";
import { mkdirSync, mkdtempSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { GlobalFonts, createCanvas } from "@napi-rs/canvas";

import { UsageError, reasonOf } from "./errors.js";

/** @import { Picture } from "./picture.js" */

/** Like the console's own, its letters are squares of 8 by 8. */
const font = "@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff2";

/**
 * The 4 by 4 Bayer matrix, from 0 to 15/16.
 * @param {number} x
 * @param {number} y
 */
function threshold(x, y) {
  const twoByTwo = (/** @type {number} */ bit) => 2 * (((x ^ y) >> bit) & 1) + ((y >> bit) & 1);
  return (4 * twoByTwo(0) + twoByTwo(1)) / 16;
}

/**
 * The console never blends. It draws a pixel whole if the alpha is over its threshold, and otherwise not at all.
 * @param {number} color 0xRRGGBBAA.
 */
function ditherTile(color) {
  const tile = createCanvas(4, 4);
  const context = tile.getContext("2d");
  context.fillStyle = `#${(color >>> 8).toString(16).padStart(6, "0")}`;
  for (let y = 0; y < 4; y++) {
    for (let x = 0; x < 4; x++) {
      if ((color & 0xff) / 255 > threshold(x, y)) context.fillRect(x, y, 1, 1);
    }
  }
  return tile;
}

/** @param {Picture} picture */
function paint(picture) {
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(font), "Console");
  const canvas = createCanvas(960, 540);
  const context = canvas.getContext("2d");
  context.imageSmoothingEnabled = false;
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const { color, x, y, width, height, text } of picture) {
    const dither = context.createPattern(ditherTile(color), "repeat");
    assert(dither);
    context.fillStyle = dither;
    if (text === undefined) {
      context.fillRect(x, y, width, height);
    } else {
      context.font = `${height}px Console`;
      context.fillText(text, x, y + height);
    }
  }
  return canvas.toBuffer("image/png");
}

/** In a new folder, so that it replaces nothing. */
function unusedPath() {
  const built = fileURLToPath(new URL("../../../.build/nethercore", import.meta.url));
  mkdirSync(built, { recursive: true });
  return join(mkdtempSync(join(built, "run-")), "hit.png");
}

/**
 * Returns where it was written.
 * @param {Picture} picture
 * @param {string} [named]
 */
export function writeScreenshot(picture, named) {
  const png = paint(picture);
  try {
    const path = named ?? unusedPath();
    const old = statSync(path, { throwIfNoEntry: false });
    if (old?.isFile() && old.size > 0 && !readFileSync(path).subarray(0, 8).equals(png.subarray(0, 8))) {
      throw new Error(`${path} is no PNG, and would be replaced`);
    }
    writeFileSync(path, png);
    return path;
  } catch (error) {
    throw new UsageError(`cannot write the screenshot: ${reasonOf(error)}`);
  }
}
