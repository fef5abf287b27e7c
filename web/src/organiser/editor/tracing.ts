/** Traces a picture into one-colour emblems: SVG paths in a box of 24, for the even-odd rule. */

import { blur2, extent, greatest, max, range, sum } from "d3-array";
import { contours } from "d3-contour";
import simplify from "simplify-js";

export interface Pixels {
  data: ArrayLike<number>;
  width: number;
  height: number;
}

/** Red, green and blue, each multiplied by the fourth: how opaque it is. */
type Colour = [number, number, number, number];
/** For each pixel, from 0 for none to 1 for full ink. */
type Ink = { data: Float32Array; width: number; height: number };
type Ring = { x: number; y: number }[];

/** The longest side, in pixels, at which a picture is traced. */
export const TRACED_SIZE = 240;
/** The server's limit. */
const MOST_CHARACTERS = 1_500;
const MOST_COLOURS = 5;
const MOST_TRACINGS = 12;
const [BOX, MARGIN] = [24, 0.5];

/** The ways to draw it in one colour, the likeliest first. None, if it is blank. */
export function tracings(pixels: Pixels): string[] {
  const { width, height } = pixels;
  const colours = range(width * height).map((at) => colourAt(pixels, at));
  const main = mainColours(colours, width);
  const nearest = colours.map((colour) => greatest(main, (each) => -distance(each, colour)));
  const inkOf = (inked: Colour[]): Ink => {
    const data = Float32Array.from(nearest, (colour) => Number(inked.includes(colour as Colour)));
    return { data, width, height };
  };

  const clear = main.find((colour) => colour[3] < 64);
  const ground = clear ?? groundOf(nearest as Colour[], width);
  const cutOut = ground ? selections(main.filter((colour) => colour !== ground)) : [];
  if (ground && !(clear && hasWhite(main))) cutOut.unshift(main.filter((each) => each !== ground));
  // A flag fills its picture, and needs a frame or its light parts would be lost.
  const flags = clear || main.length < 2 ? [] : selections(main).slice(0, -1);
  const [asLogo, asFlag] = [cutOut.map(inkOf), flags.map((inked) => framed(inkOf(inked)))];
  const isFlagShaped = width > 1.4 * height && width < 2.1 * height;
  const [likelier, other] = isFlagShaped ? [asFlag, asLogo] : [asLogo, asFlag];
  const inks = [...likelier.slice(0, 8), ...other];

  const unevenness = sum(colours, (each, at) => Number(distance(each, nearest[at] ?? each) > 10));
  const isPhoto = !clear && unevenness > 0.3 * colours.length;
  const inPen = traced(penLines(colours, width, height));
  const byColour = [...new Set(inks.map(traced))]
    .filter(Boolean)
    .slice(0, isPhoto ? 4 : MOST_TRACINGS - 1);
  return [...new Set(isPhoto ? [inPen, ...byColour] : [...byColour, inPen])].filter(Boolean);
}

function colourAt({ data }: Pixels, at: number): Colour {
  const [red = 0, green = 0, blue = 0, alpha = 0] = range(4).map((part) => data[4 * at + part]);
  return [(red * alpha) / 255, (green * alpha) / 255, (blue * alpha) / 255, alpha];
}

function distance(a: Colour, b: Colour): number {
  return Math.sqrt(
    (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 + (a[3] - b[3]) ** 2,
  );
}

/** As it looks on white paper, from 0 to 255. */
function lightness([red, green, blue, alpha]: Colour): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue + 255 - alpha;
}

function hasWhite(colours: Colour[]): boolean {
  return colours.some((colour) => colour[3] > 192 && lightness(colour) > 220);
}

/** Those that cover some area, lightest first. The blends along an edge do not count. */
function mainColours(colours: Colour[], width: number): Colour[] {
  const bins = new Map<string, { colour: Colour; count: number }>();
  colours.forEach((colour, at) => {
    const beside = [colours[at + 1], colours[at + width]];
    if (beside.some((each) => each && distance(each, colour) > 24)) return;
    const key = colour.map((part) => part >> 4).join();
    bins.set(key, { colour, count: (bins.get(key)?.count ?? 0) + 1 });
  });
  const main: Colour[] = [];
  for (const { colour, count } of [...bins.values()].sort((a, b) => b.count - a.count)) {
    const isNew = main.every((each) => distance(each, colour) > 70);
    if (isNew && count > colours.length / 1_000) main.push(colour);
  }
  return main.slice(0, MOST_COLOURS).sort((a, b) => lightness(b) - lightness(a));
}

/** The colour that runs all round the picture's edge, if one does. */
function groundOf(colours: Colour[], width: number): Colour | undefined {
  const edge = colours.filter(
    (_, at) => at < width || at >= colours.length - width || (at + 1) % width < 2,
  );
  const share = (colour: Colour) => edge.filter((each) => each === colour).length / edge.length;
  return [...new Set(edge)].find((colour) => share(colour) > 0.9);
}

/** The dark ones, all but the lightest, each alone, all but each of the others, and last all. */
function selections(colours: Colour[]): Colour[][] {
  const [first = [], ...others] = colours.map((out) => colours.filter((each) => each !== out));
  const dark = first.filter((colour) => lightness(colour) < 180);
  return [dark, first, ...colours.map((each) => [each]).reverse(), ...others, colours];
}

function framed({ data, width, height }: Ink): Ink {
  const frame = Math.ceil(Math.max(width, height) / 24);
  const wider = width + 2 * frame;
  const whole = new Float32Array(wider * (height + 2 * frame)).fill(1);
  for (const row of range(height)) {
    whole.set(data.subarray(row * width, (row + 1) * width), (row + frame) * wider + frame);
  }
  return { data: whole, width: wider, height: height + 2 * frame };
}

/** What is darker than the paper near it, however that is lit, thickened to show when small. */
function penLines(colours: Colour[], width: number, height: number): Ink {
  const light = Float32Array.from(colours, lightness);
  const paper = light.slice();
  blur2({ data: paper, width, height }, 12);
  const data = light.map((each, at) => Number(each < 0.85 * (paper[at] ?? 0)));
  blur2({ data, width, height }, 2);
  return { data: data.map((each) => Math.min(1, 3.5 * each)), width, height };
}

/** Cropped to its ink, and with as much detail as the limit allows. */
function traced(ink: Ink): string {
  blur2(ink, 0.5);
  const outlines = contours()
    .size([ink.width, ink.height])
    .contour([...ink.data], 0.5);
  const all = outlines.coordinates.flat().map((ring) => ring.map(([x = 0, y = 0]) => ({ x, y })));
  const speck = (max(all, spanOf) ?? 0) / 30;
  const rings = fitted(all.filter((ring) => spanOf(ring) > speck));
  for (let tolerance = 0.7; ; tolerance *= 1.25) {
    const kept = rings.filter((ring) => spanOf(ring) > 6 * tolerance);
    const path = kept.map((ring) => written(simplify(ring, tolerance, true))).join("");
    if (path.length <= MOST_CHARACTERS) return path;
  }
}

function boundsOf(ring: Ring) {
  const [left = 0, right = 0] = extent(ring, (point) => point.x);
  const [top = 0, bottom = 0] = extent(ring, (point) => point.y);
  const span = Math.max(right - left, bottom - top);
  return { x: (left + right) / 2, y: (top + bottom) / 2, span };
}

function spanOf(ring: Ring): number {
  return boundsOf(ring).span;
}

/** Centred in the box, in tenths. */
function fitted(rings: Ring[]): Ring[] {
  const middle = boundsOf(rings.flat());
  const scale = (10 * (BOX - 2 * MARGIN)) / middle.span;
  return rings.map((ring) =>
    ring.map(({ x, y }) => ({
      x: 5 * BOX + (x - middle.x) * scale,
      y: 5 * BOX + (y - middle.y) * scale,
    })),
  );
}

/** A ring's last point is its first again. */
function written(ring: Ring): string {
  const points = ring.slice(0, -1).map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
  // Rounded corners would otherwise leave a long, level edge slightly askew.
  points.forEach((point, at) => {
    const before = points[at - 1] ?? point;
    for (const other of at === points.length - 1 ? [before, points[0] ?? point] : [before]) {
      const [across, down] = [Math.abs(point.x - other.x), Math.abs(point.y - other.y)];
      if (across < 3 && down > 30) point.x = other.x;
      if (down < 3 && across > 30) point.y = other.y;
    }
  });
  const [start, ...steps] = points.map(({ x, y }, at) => {
    const from = points[at - 1] ?? { x: 0, y: 0 };
    return `${(x - from.x) / 10} ${(y - from.y) / 10}`;
  });
  if (steps.length < 2) return "";
  return `M${start}l${steps.join(" ")}z`.replace(/\b0\./g, ".").replace(/ -/g, "-");
}
