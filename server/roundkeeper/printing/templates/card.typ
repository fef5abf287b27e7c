#import "lettering.typ": fitted, legend, shrunk, slot, soot, typed
#import "ornaments.typ": divider, drawing, inks-of, lamp
#import "words.typ": say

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
  gm: say("gm-card") + linebreak() + say("gm-card-opens"),
  screen: say("screen-card"),
)

#let notice(role, width, size: 7pt) = {
  // The one dark band on the sheet, so that a GM's card is not dealt out by mistake.
  let dark = role == "gm"
  let words = shrunk(notices.at(role), width - 1.2mm, 6.6mm, size)
  block(
    width: width,
    height: 7.2mm,
    inset: (x: 0.6mm),
    radius: 0.8mm,
    fill: if dark { soot },
    stroke: 0.5pt + soot,
    align(center + horizon, text(fill: if dark { white } else { black }, words)),
  )
}

#let name-line(height) = block(width: 100%, height: height, align(bottom + left, text(size: 7.5pt)[
  #say("name") #box(width: 1fr, line(length: 100%, stroke: (thickness: 0.5pt, dash: "dotted")))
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

#let place-of(card) = say("place", place: card.place.first(), total: card.place.last())

#let bearer(card, inks) = {
  let top = if card.banner.crew == none { 18.8mm } else { 23.4mm }
  let floor = if card.role in notices { 33.2mm } else if card.place != none { 39mm } else { 41.2mm }
  let room = floor - top
  let part-room = if card.part == none { 0mm } else { room * 0.36 }
  slot(column.x, top, column.width, room, at: center + horizon, {
    if card.role == "spare" {
      name-line(9mm)
      v(2mm)
      shrunk(say("spare-card"), column.width, room - 11mm, 8pt)
    } else {
      strong(fitted(card.name, column.width, room - part-room, 19pt, least: 9pt))
    }
    if card.part != none {
      v(0.8mm)
      emph(fitted(say("as", part: card.part), column.width, part-room - 0.8mm, 11pt, least: 7pt))
    }
  })
  if card.place != none {
    // The order of dealing, which would otherwise be lost once the sheet is cut.
    legend(column.x, 39.5mm, column.width, 2.8mm, place-of(card), 7.5pt, at: center + horizon)
  }
  if card.role in notices { place(dx: column.x, dy: 34.2mm, notice(card.role, column.width)) }
}

#let way-in(code, address) = {
  let row(y, height, ..rest) = legend(2mm, y, width - 4mm, height, at: center + horizon, ..rest)
  let sentence(address) = say("scan-or-go", address: text(size: 0.92em, typed(address)))
  // Kept to one line, since a wrapped address is easily mistyped.
  row(foot-top + 1.1mm, 3.2mm, address, 8.5pt, style: sentence)
  row(foot-top + 4.8mm, 6.2mm, code, 17pt, style: typed)
  row(foot-top + 11.2mm, 3.2mm, say("stay"), 7.5pt, style: emph)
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
