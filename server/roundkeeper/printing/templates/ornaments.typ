// Drawings shared by cards and posters. They are mostly line, to spare ink.
#import "lettering.typ": shrunk

#let drawing(svg, side) = image(bytes(svg), format: "svg", width: side, height: side)

#let inks-of(banner) = banner.inks.pairs().map(((name, ink)) => (name, rgb(ink))).to-dict()

// The point `radius` from `centre`, at `angle` clockwise from straight up.
#let polar(centre, radius, angle) = (
  centre.at(0) + radius * calc.sin(angle),
  centre.at(1) - radius * calc.cos(angle),
)

// Straight strokes, each given by its two ends.
#let strokes(ends, stroke) = place(top + left, curve(
  stroke: stroke,
  ..ends.map(((from, to)) => (curve.move(from), curve.line(to))).flatten(),
))

#let emblem(banner, ink, side) = {
  let path = "<path fill-rule='evenodd' fill='" + ink + "' d='" + banner.emblem + "'/>"
  drawing("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'>" + path + "</svg>", side)
}

// The emblem on a disc of the faction's colour, shining like a lamp, `side` across in all.
#let lamp(banner, side, rays: 24) = box(width: side, height: side, {
  let inks = inks-of(banner)
  let centre = (side / 2, side / 2)
  let weight = 0.3pt + side / 160
  strokes(
    range(rays).map(ray => (0.41, if calc.even(ray) { 0.5 } else { 0.455 }).map(
      reach => polar(centre, side * reach, 360deg * ray / rays),
    )),
    (paint: inks.deep, thickness: weight, cap: "round"),
  )
  let middle = place.with(alignment.center + horizon)
  middle(circle(radius: side * 0.365, fill: inks.true, stroke: weight + inks.deep))
  middle(emblem(banner, banner.inks.emblem, side * 0.49))
})

// A rule with a lozenge at its middle.
#let divider(width, ink, lozenge: 0.7mm) = box(width: width, height: 0mm, {
  let (middle, gap) = (width / 2, lozenge * 2.2)
  strokes(
    (((0mm, 0mm), (middle - gap, 0mm)), ((middle + gap, 0mm), (width, 0mm))),
    lozenge / 4.5 + ink,
  )
  place(top + left, polygon(
    fill: ink,
    ..range(4).map(corner => polar((middle, 0mm), lozenge, 90deg * corner)),
  ))
})

// The mouth of a tunnel: two walls and a vault of dressed stone, `rise` high at the keystone.
#let archway(width, height, rise, inks, depth: 6mm, stones: 19, courses: 10) = {
  let stone(corners, fill: inks.wash) = place(top + left, polygon(
    fill: fill,
    stroke: (paint: inks.deep, thickness: 0.7pt, join: "round"),
    ..corners,
  ))
  let vault(inset, angle) = (
    width / 2 + (width / 2 - inset) * calc.sin(angle),
    rise - (rise - inset) * calc.cos(angle),
  )
  let wedge(index, outer, inner) = {
    let angles = range(7).map(step => 180deg * (index + step / 6) / stones - 90deg)
    angles.map(vault.with(outer)) + angles.rev().map(vault.with(inner))
  }
  for index in range(stones) { stone(wedge(index, 0mm, depth)) }
  stone(wedge((stones - 1) / 2, -1.5mm, depth + 1.5mm), fill: inks.true)

  let course = (height - rise) / courses
  for index in range(courses) {
    let (y, thick) = (rise + index * course, if calc.even(index) { depth + 2mm } else { depth })
    for (outer, inner) in ((0mm, thick), (width, width - thick)) {
      stone(((outer, y), (inner, y), (inner, y + course), (outer, y + course)))
    }
  }
  strokes((((0mm, height), (width, height)),), 1.4pt + inks.deep)
}

#let numbered(number, words) = text(weight: "bold", grid(
  columns: 2,
  column-gutter: 0.35em,
  align: horizon,
  circle(radius: 0.55em, inset: 0pt, fill: black, align(center + horizon, text(
    size: 0.9em,
    fill: white,
    top-edge: "cap-height",
    bottom-edge: "baseline",
    str(number),
  ))),
  words,
))

// A number on a black disc, and what to do, on one line in the middle of `width`.
#let step(number, words, width, size) = block(
  width: width,
  align(center, shrunk(numbered(number, words), 0.93 * width, 1.2 * size, size)),
)
