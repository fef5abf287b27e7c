// A prop: a tag that someone tied to a thing and lost. Its outline takes six straight cuts.
#import "lettering.typ": lamplight, legend, passage, slot, soot, typed
#import "ornaments.typ": divider, drawing
#import "words.typ": say

// Two fit on Letter, the shorter paper. A long teaser takes the page, rather than small type.
#let (width, short, tall) = (186mm, 124mm, 254mm)
#let (nose, band) = (24mm, 6mm)
// With its quiet zone. An ordinary link makes the code itself about 60 mm.
#let qr-side = 76mm
#let foot = 29mm

#let tag(height, inset) = {
  // The slanted sides come in by as much as the straight ones.
  let slant = nose + inset * calc.tan(22.5deg)
  let (right, bottom) = (width - inset, height - inset)
  (
    (slant, inset),
    (right, inset),
    (right, bottom),
    (slant, bottom),
    (inset, height - slant),
    (inset, slant),
  )
}

// Dim light takes the colour out of things, so it is the black stripes that catch the eye.
#let striped-edge(height) = {
  let outline(inset, ..style) = place(polygon(..style, ..tag(height, inset)))
  outline(0mm, fill: lamplight)
  let (outer, inner) = (tag(height, 0mm), tag(height, band))
  for side in range(outer.len()) {
    let ends(corners) = (corners.at(side), corners.at(calc.rem(side + 1, corners.len())))
    let along(corners, share) = array.zip(..ends(corners)).map(((a, b)) => a + (b - a) * share)
    let length = calc.norm(..array.zip(..ends(outer)).map(((a, b)) => (b - a).mm()))
    let steps = 2 * int(calc.round(length / 14))
    for step in range(0, steps, step: 2) {
      place(polygon(
        fill: soot,
        ..(step, step + 1).map(at => along(outer, at / steps)),
        ..(step + 2, step + 1).map(at => along(inner, at / steps)),
      ))
    }
  }
  outline(0mm, stroke: 0.8pt + soot)
  outline(band, fill: white, stroke: 1.4pt + soot)
}

#let eyelet(x, y) = for (radius, fill) in ((5.6mm, lamplight), (2.8mm, white)) {
  place(dx: x - radius, dy: y - radius, circle(radius: radius, fill: fill, stroke: 1.2pt + soot))
}

#let slip(slip, title, address) = {
  let teaser = slip.teaser
  let is-long = teaser.words.clusters().len() > 260 or teaser.words.split("\n").len() > 6
  let height = if is-long { tall } else { short }
  let (x, right) = (25mm, width - band - 2mm)
  let (column, across) = (right - qr-side - x - 1mm, right - x - 5mm)
  let foot-top = height - band - foot
  let row(y, height, ..rest, across: column) = legend(
    x,
    y,
    across,
    height,
    at: center + horizon,
    ..rest,
  )
  let foot-row = row.with(across: across)
  let tease(y, across, height, size) = slot(x, y, across, height, {
    set par(leading: 0.2em)
    // Centred lines are hard to follow for more than a few.
    set align(if is-long { start } else { center })
    emph(passage(teaser, across, height, size, least: 9pt))
  })

  block(width: width, height: height, breakable: false, {
    set align(top + left)
    striped-edge(height)
    eyelet(15mm, height / 2)
    place(dx: right - qr-side, dy: band + 4mm, drawing(slip.qr, qr-side))
    row(12mm, 6mm, title, 12pt, least: 7pt, style: emph)
    if teaser.words == "" or is-long {
      row(21mm, 60mm, slip.name, 46pt, least: 18pt, style: strong)
    } else {
      row(19.5mm, 29mm, slip.name, 38pt, least: 16pt, style: strong)
      place(dx: x + 8mm, dy: 51.5mm, divider(column - 16mm, soot, lozenge: 1.2mm))
      tease(55mm, column, 30mm, 16pt)
    }
    if is-long { tease(93mm, across, foot-top - 101mm, 20pt) }

    place(dx: x, dy: foot-top, line(length: across, stroke: 0.6pt + soot))
    foot-row(foot-top + 2.5mm, 6mm, say("point"), 14pt, style: strong)
    let sentence(address) = say("go-and-type", address: text(size: 0.92em, typed(address)))
    foot-row(foot-top + 10.5mm, 5mm, address, 12pt, style: sentence)
    foot-row(foot-top + 16.5mm, 9mm, slip.code, 24pt, style: typed)
  })
}

#let slips(slips, title, address) = page(margin: (y: (100% - tall) / 2 - 0.1mm), {
  for each in slips { align(center, block(below: tall - 2 * short, slip(each, title, address))) }
})
