// Sheets to read: briefs, rules and crews' or characters' sheets, which take one page each,
// and the state and the door list, which run on.
#import "lettering.typ": fitted, mono, soot
#import "ornaments.typ": divider, inks-of, lamp
#import "sections.typ": section, tabled
#import "words.typ": say

// Fits both A4 and Letter.
#let width = 186mm
#let gutter = 7mm
#let column = (width - gutter) / 2
#let sides = (100% - width) / 2
// Type is shrunk from these sizes until the page holds it.
#let largest = (brief: 14pt, players: 12pt, gms: 12pt, sheet: 11pt)

#let band(words, note) = block(width: 100%, fill: soot, radius: 1mm, inset: (x: 3mm, y: 2mm), {
  set text(size: 11pt, fill: white)
  grid(columns: (1fr, auto), column-gutter: 3mm, align: horizon, words, note)
})

#let one-line(given, ..rest) = text(
  dir: if given.rtl { rtl } else { ltr },
  align(left, fitted(given.words, ..rest)),
)

#let masthead(given, game, inks) = {
  let is-brief = given.kind == "brief"
  let side = if is-brief { 30mm } else { 21mm }
  let across = width - side - 5mm
  let above = if given.banner.crew == none { game } else { game + " · " + given.banner.name }
  if is-brief {
    band(say("faction-only"), [])
    v(5mm)
  }
  grid(
    columns: (side, across),
    column-gutter: 5mm,
    align: horizon,
    lamp(given.banner, side),
    stack(
      spacing: 1.2mm,
      emph(fitted(above, across, 6mm, 12pt, least: 7pt)),
      text(fill: inks.deep, strong(one-line(given.title, across, side / 2, side / 2.3, least: 14pt))),
      if given.subtitle.words != "" {
        emph(one-line(given.subtitle, across, 22mm, if is-brief { 15pt } else { 11.5pt }, least: 7pt))
      },
    ),
  )
  v(3mm)
  divider(width, inks.deep, lozenge: 1.1mm)
}

// Two columns, cut between the sections that leave them most nearly level.
#let balanced(sections) = context {
  let gap = 1em.to-absolute()
  let heights = sections.map(each => measure(each, width: column).height + gap)
  let taller(cut) = calc.max(heights.slice(0, cut).sum(), heights.slice(cut).sum(default: 0pt))
  let cut = range(1, sections.len() + 1).sorted(key: taller).first()
  block(spacing: 1em, grid(
    columns: (column, column),
    column-gutter: gutter,
    sections.slice(0, cut).join(),
    sections.slice(cut).join(),
  ))
}

#let runs(given, inks, in-columns) = for run in given.runs {
  let sections = run.map(each => section(each, inks))
  if run.first().wide { sections.join() } else { in-columns(sections) }
}

#let one-page(given, game, inks) = page(margin: (x: sides, y: 12mm), {
  masthead(given, game, inks)
  v(5mm)
  block(height: 1fr, width: 100%, layout(room => {
    let set-in(size) = block(width: width, {
      set text(size: size)
      set par(leading: 0.2em)
      runs(given, inks, balanced)
    })
    let size = largest.at(given.kind)
    let over = measure(set-in(size)).height / room.height
    while over > 1 {
      // Height goes with the square of the size, so this lands close in a step or two.
      size *= calc.min(0.98, 1 / calc.sqrt(over))
      over = measure(set-in(size)).height / room.height
    }
    set-in(size)
  }))
})

// The subtitle, and which this is of the pages that have the `mark`.
#let running(given, mark) = context {
  let (first, last) = (query(mark).first(), query(mark).last()).map(at => at.location().page())
  [#given.subtitle.words · #say("sheet", sheet: here().page() - first + 1, total: last - first + 1)]
}

#let state-sheets(given, game, inks) = page(
  margin: (x: sides, top: 22mm, bottom: 12mm),
  header-ascent: 3.5mm,
  header: band(say("gms-sheets"), running(given, <state>)),
  footer: [#metadata(none)<state>],
  {
    emph(fitted(game, width, 6mm, 12pt, least: 7pt))
    v(1mm)
    strong(one-line(given.title, width, 16mm, 20pt, least: 12pt))
    set text(size: 9pt)
    set par(leading: 0.14em)
    runs(given, inks, sections => block(above: 1.4em, columns(2, gutter: gutter, sections.join())))
  },
)

#let door-list(given, game) = page(
  margin: (x: sides, top: 16mm, bottom: 18mm),
  footer: [#metadata(none)<door>#align(right, text(size: 9pt, running(given, <door>)))],
  {
    emph(fitted(game, width, 6mm, 12pt, least: 7pt))
    v(1mm)
    strong(one-line(given.title, width, 16mm, 20pt, least: 12pt))
    v(4mm)
    set text(size: 11.5pt)
    set par(leading: 0.14em)
    tabled(given.runs.first().first().blocks.first(), padding: 0.42em)
  },
)

// What a one-page handout has no room for.
#let more-pages(given, game, inks) = if given.more != () {
  let head = text(size: 9pt, emph(game + " · " + given.title.words))
  page(margin: (x: sides, top: 20mm, bottom: 12mm), header: head, {
    set text(size: 10pt)
    set par(leading: 0.16em)
    let sections = given.more.map(each => section(each, inks))
    // Flowing columns would leave the second empty.
    context if measure(sections.join(), width: column).height < 230mm {
      balanced(sections)
    } else {
      columns(2, gutter: gutter, sections.join())
    }
  })
}

#let handout(given, game) = if given.kind == "door" {
  door-list(given, game)
} else if given.kind == "state" {
  state-sheets(given, game, (deep: soot))
} else if given.typewritten {
  set text(font: mono)
  one-page(given, game, (deep: soot))
} else {
  one-page(given, game, inks-of(given.banner))
  more-pages(given, game, inks-of(given.banner))
}
