import assert from "node:assert/strict";
import { test } from "node:test";
import { source } from "./support.js";

const { tracings } = await source("organiser/editor/tracing.ts");
const { Records } = await source("connection/records.ts");

const [WHITE, RED, BLUE] = [
  [255, 255, 255, 255],
  [210, 20, 40, 255],
  [0, 50, 150, 255],
];

function drawn(colourAt, width = 81, height = 60) {
  const data = Array.from({ length: width * height }, (_, at) =>
    colourAt(at % width, Math.floor(at / width)),
  ).flat();
  return { data, width, height };
}

const outlines = (path) => path.split("M").length - 1;

test("a logo is cut from its background, and fills the box wherever it was", () => {
  const square = (left, ground) =>
    tracings(drawn((x, y) => (x >= left && x < left + 30 && y >= 9 && y < 39 ? RED : ground)))[0];
  assert.equal(outlines(square(10, WHITE)), 1);
  assert.equal(square(10, WHITE), square(45, [0, 0, 0, 0]));
});

test("a flag is framed, and each of its colours can be the one that is drawn", () => {
  const paths = tracings(drawn((x) => [BLUE, WHITE, RED][Math.floor(x / 27)]));
  assert.equal(outlines(paths[0]), 2);
  assert.ok(paths.length >= 5);
});

test("a blank picture gives nothing, and a busy one stays within the limit", () => {
  assert.deepEqual(tracings(drawn(() => WHITE)), []);
  const wavy = (x, y) => (Math.sin(x / 3) * Math.sin(y / 3) > 0.3 ? BLUE : WHITE);
  const lengths = tracings(drawn(wavy, 160, 160)).map((path) => path.length);
  assert.ok(Math.max(...lengths) > 700 && Math.max(...lengths) <= 1_500, String(lengths));
});

test("a crew takes its banner's own emblem, whichever comes first", () => {
  const crew = { kind: "faction", id: "owls-1", order: 0, banner: "owls", emblem: "" };
  const banner = { kind: "banner", id: "owls", order: 0, emblem: "M1 1l9 0 0 9z" };
  for (const arrivals of [
    [crew, banner],
    [banner, crew],
  ]) {
    const records = new Records();
    for (const record of arrivals) records.put(record);
    assert.equal(records.one("faction").emblem, banner.emblem);
  }
});
