#import "lettering.typ": fitted, legend, slot, soot, typed
#import "ornaments.typ": divider, drawing, inks-of, lamp

// The size of a playing card, so that it fits common sleeves and badge holders.
#let card-size = (width: 88mm, height: 63mm)
// Bare paper around the frame forgives a crooked cut.
#let trim = 2.2mm
#let (width, height) = (card-size.width - 2 * trim, card-size.height - 2 * trim)
// With its quiet zone. An ordinary link makes the code itself 32 to 34 mm.
#let qr-side = 41.5mm
#let foot-top = qr-side + 1.5mm
#let column = (x: 2.6mm, width: 37mm)

#let notices = (
  gm: [*GM card: keep it from players.* \ It opens every secret in the game.],
  screen: [*Projector card.* Open it on the \ computer that drives the screen.],
)

#let notice(role, width, size: 7pt) = {
  // The one dark band on the sheet, so that a GM's card is not dealt out by mistake.
  let dark = role == "gm"
  block(
    width: width,
    height: 7.2mm,
    radius: 0.8mm,
    fill: if dark { soot },
    stroke: 0.5pt + soot,
    align(center + horizon, text(size: size, fill: if dark { white } else { black }, notices.at(role))),
  )
}

#let name-line(height) = block(width: 100%, height: height, align(bottom + left, text(size: 7.5pt)[
  Name #box(width: 1fr, line(length: 100%, stroke: (thickness: 0.5pt, dash: "dotted")))
]))

#let frame(inks, foot-top) = {
  let foot = (width: width, height: height - foot-top, radius: (bottom: 2.4mm))
  place(dy: foot-top, rect(..foot, fill: inks.wash))
  place(dy: foot-top, line(length: width, stroke: 0.4pt + inks.deep))
  place(rect(width: width, height: height, radius: 2.4mm, stroke: 1.1pt + inks.deep))
}

#let heading(banner, title, inks) = {
  place(dx: 1.8mm, dy: 1.8mm, lamp(banner, 13.5mm))
  let (x, width) = (16.4mm, 23.2mm)
  slot(x, 2mm, width, 13.1mm, stack(
    spacing: 0.6mm,
    fitted(title, width, 5mm, 7.5pt, least: 5pt, style: emph),
    text(fill: inks.deep, weight: "bold", fitted(banner.name, width, 7.5mm, 11.5pt, least: 7pt)),
  ))
  if banner.crew == none {
    place(dx: column.x, dy: 17mm, divider(column.width, inks.deep))
  } else {
    let (y, height) = (16mm, 6.4mm)
    place(dx: column.x, dy: y, rect(
      width: column.width,
      height: height,
      radius: height / 2,
      fill: inks.wash,
      stroke: 0.7pt + inks.deep,
    ))
    let room = (column.x + 2mm, y + 0.5mm, column.width - 4mm, height - 1mm)
    legend(..room, banner.crew, 11.5pt, least: 7pt, at: center + horizon, style: strong)
  }
}

#let bearer(card, inks) = {
  let top = if card.banner.crew == none { 18.8mm } else { 23.4mm }
  let floor = if card.role in notices { 33.2mm } else if card.place != none { 39mm } else { 41.2mm }
  let room = floor - top
  let part-room = if card.part == none { 0mm } else { room * 0.36 }
  slot(column.x, top, column.width, room, at: center + horizon, {
    if card.role == "spare" {
      name-line(9mm)
      v(2mm)
      text(size: 8pt)[*Spare card.* Scan it, and a teammate will let you in.]
    } else {
      strong(fitted(card.name, column.width, room - part-room, 19pt, least: 9pt))
    }
    if card.part != none {
      v(0.8mm)
      emph(fitted("as " + card.part, column.width, part-room - 0.8mm, 11pt, least: 7pt))
    }
  })
  if card.place != none {
    // The order of dealing, which would otherwise be lost once the sheet is cut.
    let words = card.place.map(str).join(" of ")
    legend(column.x, 39.5mm, column.width, 2.8mm, words, 7.5pt, at: center + horizon)
  }
  if card.role in notices { place(dx: column.x, dy: 34.2mm, notice(card.role, column.width)) }
}

#let way-in(code, address) = {
  let row(y, height, ..rest) = legend(2mm, y, width - 4mm, height, at: center + horizon, ..rest)
  let sentence(address) = [Scan, or go to #text(size: 0.92em, typed(address)) and type]
  // Kept to one line, since a wrapped address is easily mistyped.
  row(foot-top + 1.1mm, 3.2mm, address, 8.5pt, style: sentence)
  row(foot-top + 4.8mm, 6.2mm, code, 17pt, style: typed)
  slot(2mm, foot-top + 11.2mm, width - 4mm, 3.2mm, at: center + horizon, text(size: 7.5pt, emph[
    Stay on the venue’s Wi-Fi, even if your phone says it has no internet.
  ]))
}

#let card(card, title, address) = pad(trim, block(width: width, height: height, {
  set align(top + left)
  let inks = inks-of(card.banner)
  place(dx: width - qr-side - 1mm, dy: 1mm, drawing(card.qr, qr-side))
  frame(inks, foot-top)
  heading(card.banner, title, inks)
  bearer(card, inks)
  way-in(card.code, address)
}))
