// A tag for a crew or a character to wear, of a card's size. Others scan it.
#import "card.typ": card-size
#import "lettering.typ": legend, mono, soot, typed
#import "ornaments.typ": drawing
#import "words.typ": say

#let tag(given, title, address) = block(width: card-size.width, height: card-size.height, {
  set text(font: mono)
  let (edge, band, qr-side) = (4mm, 8mm, 36mm)
  let (width, height) = (card-size.width - 2 * edge, card-size.height - 2 * edge)
  let (x, across) = (edge + 2.5mm, width - qr-side - 3.5mm)
  place(dx: edge, dy: edge, rect(width: width, height: height, stroke: 1.2pt + soot))
  place(dx: edge, dy: edge, rect(width: width, height: band, fill: soot))
  let on-band(words) = text(fill: white, strong(words))
  legend(x, edge + 1.5mm, width - 5mm, band - 3mm, given.side + " · " + title, 10pt, least: 5pt, style: on-band)
  place(dx: edge + width - qr-side - 0.5mm, dy: edge + band + 0.5mm, drawing(given.qr, qr-side))
  legend(x, edge + band + 2mm, across, 15mm, given.name, 17pt, least: 8pt, style: strong)
  legend(x, edge + band + 18mm, across, 16mm, given.words, 8.5pt, least: 5pt)
  let foot = edge + height - 9.5mm
  legend(x, foot, width - 5mm, 3.5mm, say("type-this-at", address: address), 7pt, least: 4pt)
  legend(x, foot + 3.7mm, width - 5mm, 4.6mm, given.code, 12pt, style: typed)
})
