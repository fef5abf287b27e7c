// Who is who, for the wall, by character.
#import "lettering.typ": fitted, soot
#import "ornaments.typ": inks-of, lamp
#import "handout.typ": sides, width
#import "sections.typ": hair, para, wrappable
#import "words.typ": say

#let row(who) = (
  lamp(who.banner, 11mm),
  {
    block(text(size: 17pt, strong(wrappable(who.known_as))))
    if who.public.words != "" { block(above: 0.8mm, emph(para(who.public, side: left))) }
  },
  {
    block(text(fill: inks-of(who.banner).deep, strong(wrappable(who.side))))
    if who.groups != "" { block(above: 0.8mm, text(size: 11pt, wrappable(who.groups))) }
  },
  wrappable(who.player),
)

#let cast-list(cast, title) = page(margin: (x: sides, y: 14mm), {
  emph(fitted(title, width, 8mm, 16pt, least: 7pt))
  v(1mm)
  text(size: 34pt, strong(say("who")))
  v(4mm)
  set text(size: 12pt)
  set par(leading: 0.12em)
  set table.cell(breakable: false)
  // The last column is left out until someone is named in it.
  let count = if cast.any(who => who.player != "") { 4 } else { 3 }
  table(
    columns: (14mm, 1fr, 35mm, 33mm).slice(0, count),
    align: horizon + left,
    inset: (x: 1.5mm, y: 1.3mm),
    stroke: (_, y) => (bottom: if y == 0 { 1pt + soot } else { hair }),
    table.header([], ..("name", "faction", "player").slice(0, count - 1).map(key => emph(say(key)))),
    ..cast.map(who => row(who).slice(0, count)).flatten(),
  )
})
