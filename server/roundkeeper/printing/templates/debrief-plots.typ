#import "words.typ": say

#let faded = rgb("#5f564b")
#let rule = rgb("#d9d2c7")

// A series as steps, from `least` to `most`, with a band for each round.
#let plot(series, most, rounds, ink, wash, height: 11mm, least: 0) = layout(space => {
  let gutter = 5mm
  let width = space.width - gutter
  let at(x, value) = (gutter + width * x / rounds, height * (most - value) / (most - least))
  let corners = ()
  let last = series.points.first().at(1)
  for (x, value) in series.points {
    corners += (at(x, last), at(x, value))
    last = value
  }
  corners.push(at(rounds, last))
  set text(size: 6.5pt, fill: faded)
  block(width: 100%, height: height + 3.2mm, {
    place(polygon(fill: wash, at(0, 0), ..corners, at(rounds, 0)))
    place(dx: gutter, rect(width: width, height: height, stroke: 0.4pt + rule))
    for x in range(rounds, step: calc.ceil(rounds / 12)) {
      place(line(start: at(x, least), end: at(x, most), stroke: 0.4pt + rule))
      place(dx: at(x + 0.5, 0).first() - 3mm, dy: height + 1mm, box(width: 6mm, align(center)[#(x + 1)]))
    }
    place(curve(
      stroke: (paint: ink, thickness: 1pt, join: "round"),
      curve.move(corners.first()),
      ..corners.map(curve.line),
    ))
    place(dx: -5mm, box(width: gutter + 4mm, height: height, align(right)[#most #v(1fr) #least]))
  })
})

// The same in words, for those who cannot see it.
#let described(name, series, body) = figure(
  body,
  kind: "plot",
  supplement: none,
  alt: say("plot", name: name, values: series.by_round.map(str).join(", ")),
)
