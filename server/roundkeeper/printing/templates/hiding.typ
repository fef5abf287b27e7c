// The GMs' list of where the props go. It never shares a sheet with a slip.
#import "lettering.typ": fitted, passage, soot, typed
#import "words.typ": say

#let columns = (44mm, 60mm, 34mm, 48mm)
#let inset = 2.4mm
// A row is never split between pages, so it must fit on one.
#let tallest = 185mm

#let entry(slip) = {
  let (name, where, ..) = columns.map(column => column - 2 * inset)
  (
    {
      fitted(slip.name, name, tallest, 13pt, least: 10pt, style: strong)
      v(1.6mm)
      fitted(slip.code, name, 5mm, 9pt, style: typed)
    },
    if slip.where.words == "" { emph(say("anywhere")) } else {
      passage(slip.where, where, tallest, 11pt, least: 9pt)
    },
    text(size: 10pt, say("use-" + slip.use)),
    rect(width: 100%, height: 17mm, radius: 1mm, stroke: 0.6pt + soot),
  )
}

#let hiding-list(slips, title) = page(
  margin: (x: (100% - columns.sum()) / 2, top: 28mm, bottom: 14mm),
  header-ascent: 5mm,
  // On every page, and dark like the band on a GM's card.
  header: block(width: 100%, fill: soot, radius: 1mm, inset: 3mm, align(center, text(
    size: 14pt,
    fill: white,
    say("gms-page"),
  ))),
  {
    set par(leading: 0.2em)
    text(size: 26pt, strong(say("hiding")))
    v(1.5mm)
    fitted(title, columns.sum(), 12mm, 14pt, least: 9pt, style: emph)
    v(3mm)
    text(size: 11pt, say("hiding-steps"))
    v(4mm)
    set table.cell(breakable: false)
    table(
      columns: columns,
      inset: inset,
      stroke: (_, y) => (bottom: if y == 0 { 1pt } else { 0.4pt } + soot),
      table.header(..("prop", "where", "use", "really").map(key => strong(say(key)))),
      ..slips.map(entry).flatten(),
    )
  },
)
