// A name badge, of a card's size. It holds no code and no secret.
#import "card.typ": height, trim, width
#import "lettering.typ": fitted, legend, passage, slot
#import "ornaments.typ": inks-of, lamp
#import "words.typ": say

#let badge(who, title) = pad(trim, block(width: width, height: height, {
  set align(top + left)
  let inks = inks-of(who.banner)
  let (head, foot) = (15mm, if who.groups == "" { 0mm } else { 7mm })
  place(rect(width: width, height: head, radius: (top: 2.4mm), fill: inks.wash))
  place(dy: head, line(length: width, stroke: 3.5pt + inks.true))
  place(rect(width: width, height: height, radius: 2.4mm, stroke: 1.1pt + inks.deep))
  place(dx: 2mm, dy: 1.2mm, lamp(who.banner, 12.2mm))
  let bold(it) = text(fill: inks.deep, weight: "bold", it)
  legend(16mm, 1.8mm, width - 19mm, 3.4mm, title, 8pt, least: 5pt, style: emph)
  legend(16mm, 5.4mm, width - 19mm, 7.4mm, who.side, 19pt, least: 7pt, style: bold)

  let (x, across) = (3mm, width - 6mm)
  let (y, room) = (head + 2mm, height - head - foot - 3.5mm)
  slot(x, y, across, room, at: center + horizon, stack(
    spacing: 1.3mm,
    strong(fitted(who.known_as, across, room * if who.public.words == "" { 0.7 } else { 0.4 }, 34pt, least: 12pt)),
    ..if who.public.words != "" { (emph(passage(who.public, across, room * 0.32, 12pt, least: 7pt)),) },
    ..if who.player != "" { (fitted(say("played-by", player: who.player), across, 4.2mm, 10.5pt, least: 6pt),) },
  ))
  if who.groups != "" {
    place(dy: height - foot, line(length: width, stroke: 0.4pt + inks.deep))
    legend(x, height - foot + 1mm, across, foot - 2mm, who.groups, 11pt, least: 6pt, at: center + horizon, style: bold)
  }
}))
