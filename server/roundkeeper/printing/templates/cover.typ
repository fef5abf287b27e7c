// The top sheet of a whole pack. It hides the first secret, and says how to sort the rest.
#import "lettering.typ": fitted, shrunk, soot
#import "words.typ": filled, say

// Marks each page of `body`, so that the cover can find them. An empty one takes no page.
#let part(name, body) = if body != none {
  set page(background: [#metadata(name)<part>])
  body
}

#let row((name, what, who), marks) = {
  let pages = marks.filter(mark => mark.value == name).map(mark => mark.location().page())
  if pages == () { return () }
  let (first, last) = (pages.first(), pages.last())
  let range = if first == last { str(first) } else { say("range", first: first, last: last) }
  (square(size: 4.5mm, stroke: 0.7pt + soot), strong(what), range, filled(who))
}

#let cover(title, parts, has-wifi) = page(margin: 22mm, {
  set text(size: 13pt)
  set par(leading: 0.3em)
  strong(fitted(title, 160mm, 30mm, 34pt, least: 16pt))
  v(3mm)
  emph(text(size: 16pt, say("pack")))
  v(8mm)
  let steps = say(if has-wifi { "pack-steps-wifi" } else { "pack-steps" })
  block(width: 100%, fill: soot, radius: 1mm, inset: 4mm, text(fill: white, steps))
  v(8mm)
  // A long list is set closer and smaller, so that the cover stays one sheet.
  block(height: 1fr, width: 100%, layout(room => {
    let marks = query(<part>)
    let rows = parts.map(each => row(each, marks)).filter(row => row != ())
    let is-long = rows.len() > 10
    let list = table(
      columns: (auto, auto, auto, 1fr),
      inset: (x: 2.4mm, y: if is-long { 2mm } else { 3.2mm }),
      stroke: (_, y) => (bottom: if y == 0 { 1pt } else { 0.4pt } + soot),
      table.header([], ..("what", "pages", "who-gets").map(key => strong(say(key)))),
      ..rows.flatten(),
    )
    shrunk(list, room.width, room.height, if is-long { 11pt } else { 13pt })
  }))
})
