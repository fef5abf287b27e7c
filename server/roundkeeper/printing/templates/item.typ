// Items as cards, after the GMs' list of who gets them. A card does not say whose it is.
#import "card.typ": card-size, trim
#import "handout.typ": band, sides, width
#import "lettering.typ": fitted, legend, passage, shrunk, slot, soot
#import "ornaments.typ": divider
#import "sections.typ": boxes, hair, wrappable
#import "sheet.typ": sheets
#import "words.typ": say

// A long text takes the room of four cards, rather than small type.
#let large-size = (width: 2 * card-size.width, height: 2 * card-size.height)
#let most-boxes = 10

#let item-card(item, title, size) = pad(trim, {
  let (width, height) = (size.width - 2 * trim, size.height - 2 * trim)
  let (x, across) = (5mm, width - 10mm)
  let foot = height - if item.uses == none { 7.5mm } else { 13mm }
  block(width: width, height: height, {
    set align(top + left)
    place(rect(width: width, height: height, radius: 2.4mm, stroke: 1.1pt + soot))
    place(dx: 1.2mm, dy: 1.2mm, rect(width: width - 2.4mm, height: height - 2.4mm, radius: 1.4mm, stroke: hair))
    let centred = legend.with(x, at: center + horizon)
    if item.text.words == "" {
      centred(5mm, across, foot - 5mm, item.name, 26pt, least: 10pt, style: strong)
    } else {
      centred(3.5mm, across, 9.5mm, item.name, 19pt, least: 9pt, style: strong)
      place(dx: width / 2 - 22mm, dy: 14.5mm, divider(44mm, soot))
      slot(x, 17mm, across, foot - 18mm, at: horizon + if item.large { start } else { center }, {
        set par(leading: 0.16em)
        passage(item.text, across, foot - 18mm, 12.5pt, least: 7pt)
      })
    }
    if item.uses != none {
      let uses = if item.uses in range(1, most-boxes + 1) {
        let ticks = boxes((of: item.uses, filled: 0, marked: ()), 3.8mm)
        grid(columns: 2, column-gutter: 2mm, say("tick"), ticks)
      } else { item.uses_left }
      slot(x, foot + 0.5mm, across, 5mm, at: center + horizon, shrunk(uses, across, 5mm, 9pt))
    }
    centred(height - 6.5mm, across, 3.4mm, title, 7.5pt, least: 5pt, style: emph)
  })
})

#let item-cards(items, title) = for (large, size, layout) in (
  (false, card-size, (:)),
  (true, large-size, (across: 1, down: 2)),
) {
  let cards = items.filter(item => item.large == large).map(item => item-card(item, title, size))
  sheets(cards, size, ..layout)
}

#let holders-list(items, title) = page(
  margin: (x: sides, top: 24mm, bottom: 14mm),
  header-ascent: 4mm,
  header: band(say("gms-page"), []),
  {
    emph(fitted(title, width, 6mm, 12pt, least: 7pt))
    v(1mm)
    text(size: 20pt, strong(say("holders")))
    v(2mm)
    set text(size: 11.5pt)
    set par(leading: 0.14em)
    say("holders-steps")
    v(4mm)
    set table.cell(breakable: false)
    table(
      columns: (auto, 1fr, 1fr),
      align: horizon + left,
      inset: 1.7mm,
      stroke: (_, y) => (bottom: if y == 0 { 0.7pt + soot } else { hair }),
      table.header([], emph(say("item")), emph(say("who-gets"))),
      ..items
        .map(item => (
          square(size: 3.6mm, stroke: 0.5pt + soot),
          strong(wrappable(item.name)),
          if item.holder == "" { emph(say("nobody")) } else { wrappable(item.holder) },
        ))
        .flatten(),
    )
  },
)
