// One player's part. Every sheet has a strip at the top with only what anyone may know, and a
// dashed line under it. Folding the bottom edge up to that line hides all the rest.
#import "card.typ": card-size
#import "handout.typ": sides, width
#import "lettering.typ": fitted, passage, slot, soot
#import "ornaments.typ": divider, inks-of, lamp
#import "sections.typ": piece, section, wrappable
#import "words.typ": say

#let fold = 50mm
#let margin-note = 31mm

#let strip(who, title, inks) = block(width: width, height: 31mm, {
  set align(top + left)
  let (x, across) = (34mm, width - 34mm)
  place(left + horizon, lamp(who.banner, 29mm))
  let name = if who.player == "" { who.known_as } else { say("player-as", player: who.player, part: who.known_as) }
  slot(x, 0mm, across, 31mm, stack(
    spacing: 1.2mm,
    emph(fitted(title + " · " + who.side, across, 5mm, 12pt, least: 7pt)),
    text(fill: inks.deep, strong(fitted(name, across, 13mm, 30pt, least: 14pt))),
    ..if who.public.words != "" {
      (emph(align(left, passage(who.public, across, 10mm, 13pt, least: 8pt))),)
    },
  ))
})

#let fold-line = {
  let dashes = line(length: 100%, stroke: (paint: soot, thickness: 0.6pt, dash: "dashed"))
  let words = text(size: 9pt, say("fold"))
  place(top + center, dy: fold - 4.5mm, words)
  place(top + center, dy: fold, block(width: width, dashes))
}

// Its title stands in the margin, which keeps the lines short enough to read.
#let row(given, inks) = {
  let pieces = given.blocks.map(piece).join()
  (
    heading(level: 2, text(size: 0.84em, fill: inks.deep, wrappable(given.title))),
    if given.secret { strong(pieces) } else { pieces },
  )
}

// `card` is drawn already, or is none. A packet that is sent as a file is not `folded`.
#let packet(given, card, title, folded: true) = {
  let inks = inks-of(given.who.banner)
  let head = strip(given.who, title, inks)
  let body = {
    set text(size: if folded { 11pt } else { 12pt })
    set par(leading: 0.2em)
    let opening = given.opening.map(each => section(each, inks)).join()
    let drawn = block(breakable: false, {
      set text(size: 11pt)
      set par(leading: 0.08em)
      card
    })
    if card == none { opening } else if given.long { align(center, drawn) + opening } else {
      grid(columns: (1fr, card-size.width), column-gutter: 5mm, text(size: 1.12em, opening), drawn)
    }
    v(3mm)
    set block(spacing: 0.35em)
    show heading: it => it.body
    grid(
      columns: (margin-note, 1fr),
      inset: (x, _) => (y: 0.45em, right: if x == 0 { 2mm } else { 0mm }),
      stroke: (_, y) => if y > 0 { (top: 0.3pt + luma(70%)) },
      ..given.sections.map(each => row(each, inks)).flatten(),
    )
  }
  if folded {
    let outside = place(top + center, dy: 11mm, head) + fold-line
    page(margin: (x: sides, top: fold + 6mm, bottom: 12mm), foreground: outside, body)
  } else {
    page(margin: (x: sides, y: 14mm), {
      head
      v(3mm)
      divider(width, inks.deep, lozenge: 1.1mm)
      v(6mm)
      body
    })
  }
}
