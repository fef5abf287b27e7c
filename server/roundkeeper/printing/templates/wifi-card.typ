// A card with two codes. They stand as far apart as they can, so that a thumb can cover either.
#import "card.typ": frame, height, name-line, notice, place-of, trim, width
#import "lettering.typ": legend, slot, typed
#import "ornaments.typ": drawing, inks-of, lamp, step
#import "words.typ": say

// With its quiet zone. The code itself is 26 mm or more.
#let qr-side = 33.2mm
#let (label-top, qr-top) = (9.9mm, 14mm)
#let foot-top = qr-top + qr-side + 0.2mm
#let edge = 0.6mm
#let middle = (x: edge + qr-side + 0.4mm, width: width - 2 * (edge + qr-side + 0.4mm))

#let bearer(card) = {
  let (x, across) = (3mm, 44mm)
  if card.role == "spare" {
    slot(x, 1mm, across, 8.2mm, name-line(8mm))
  } else if card.part == none {
    legend(x, 1.4mm, across, 7.6mm, card.name, 17pt, least: 8pt, style: strong)
  } else {
    legend(x, 1.2mm, across, 5mm, card.name, 14pt, least: 6pt, style: strong)
    legend(x, 6.1mm, across, 3.2mm, say("as", part: card.part), 9pt, least: 5pt, style: emph)
  }
}

#let side(card, title, inks) = {
  let (x, across) = (48.4mm, 32.6mm)
  let line = legend.with(x, at: right + horizon)
  if card.role in ("gm", "screen") {
    place(dx: x - 0.4mm, dy: 1.7mm, notice(card.role, across + 1.2mm, size: 6.4pt))
  } else {
    line(1.4mm, across, 2.8mm, title, 7.5pt, least: 5pt, style: emph)
    let bold(it) = text(fill: inks.deep, weight: "bold", it)
    line(4.2mm, across, 4.8mm, card.banner.name, 12.5pt, least: 6pt, style: bold)
  }
  let between(y, ..rest) = legend(middle.x, y, middle.width, at: center + horizon, ..rest)
  place(dx: (width - 14mm) / 2, dy: 16mm, lamp(card.banner, 14mm))
  if card.banner.crew != none {
    between(30.8mm, 8.4mm, card.banner.crew, 10pt, least: 6pt, style: strong)
  } else if card.role in ("gm", "screen") {
    between(31mm, 9mm, title, 8pt, least: 5pt, style: emph)
  }
  if card.role == "spare" { between(40mm, 6mm, say("spare-briefly"), 7pt) }
  if card.place != none { between(41mm, 3mm, place-of(card), 7.5pt) }
}

#let foot(card, address, wifi) = {
  let (near, far) = ((2.6mm, 33mm), (37.6mm, width - 40.2mm))
  let row((x, across), y, ..rest) = legend(x, foot-top + y, across, at: center + horizon, ..rest)
  let labelled(password) = say("password", password: typed(password))
  row(near, 0.7mm, 2.8mm, wifi.name, 7pt, style: typed)
  if wifi.password == "" { row(near, 3.5mm, 4.2mm, say("no-password"), 7.5pt) } else {
    row(near, 3.5mm, 4.4mm, wifi.password, 7pt, least: 5pt, style: labelled)
  }
  row(far, 0.7mm, 2.8mm, address, 7pt, style: address => say("type-at", address: typed(address)))
  row(far, 3.5mm, 4.4mm, card.code, 12pt, style: typed)
  row((2mm, width - 4mm), 8mm, 2.6mm, say("stay-on-this"), 7pt, style: emph)
}

#let wifi-card(wifi, card, title, address) = pad(trim, block(width: width, height: height, {
  set align(top + left)
  let inks = inks-of(card.banner)
  let codes = ((edge, wifi.qr, "join-wifi"), (width - edge - qr-side, card.qr, "join-game"))
  for (index, (x, qr, key)) in codes.enumerate() {
    place(dx: x, dy: qr-top, drawing(qr, qr-side))
    place(dx: x, dy: label-top, step(index + 1, say(key), qr-side, 10pt))
  }
  frame(inks, foot-top)
  bearer(card)
  side(card, title, inks)
  foot(card, address, wifi)
}))
