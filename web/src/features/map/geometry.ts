export type Point = [x: number, y: number];

/** The way along a route as far as this share of its stops, ending wherever that is. */
export function walked(route: Point[], share: number): Point[] {
  const stops = share * (route.length - 1);
  const [from, to] = [route[Math.floor(stops)], route[Math.ceil(stops)]];
  if (!from || !to) return [];
  const part = stops % 1;
  const here: Point = [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
  return [...route.slice(0, Math.floor(stops) + 1), here];
}

/** A name on one line or, broken at the space nearest its middle, on two. */
export function lines(name: string, longest: number): string[] {
  const cut = (line: string) =>
    line.length > 2 * longest ? `${line.slice(0, 2 * longest - 1)}…` : line;
  const spaces = [...name.matchAll(/ /g)].map((match) => match.index);
  const [at] = spaces.sort((a, b) => Math.abs(a - name.length / 2) - Math.abs(b - name.length / 2));
  return (name.length <= longest || !at ? [name] : [name.slice(0, at), name.slice(at + 1)]).map(
    cut,
  );
}

/** A ragged edge along y = 0, with all below it filled. It is the same on every screen. */
export function raggedEdge(length: number, depth: number): string {
  const steps = Math.ceil(length / 4);
  const edge = Array.from({ length: steps }, (_, step) => {
    const bulge = 1.2 + 1.1 * Math.sin(step * 2.3) + 0.7 * Math.sin(step * 0.9);
    return `q2 ${(-2 * bulge).toFixed(1)} 4 0`;
  });
  return `M0 0${edge.join("")}V${depth}H0Z`;
}

/** Where a tap fell on the element that handles it, in whole percent across and down. */
export function tappedAt({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const box = (currentTarget as Element).getBoundingClientRect();
  const percent = (part: number) => Math.max(0, Math.min(100, Math.round(100 * part)));
  return [percent((clientX - box.left) / box.width), percent((clientY - box.top) / box.height)];
}
