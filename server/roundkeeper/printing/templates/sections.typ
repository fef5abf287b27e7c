// A handout's sections. Everything is in ems, so that a page can be shrunk to fit.
#import "lettering.typ": breakable, soot
#import "words.typ": language, say

#let shade = luma(72%)
#let hair = 0.4pt + luma(35%)
// The least that a pencil needs.
#let writing = 7.5mm

// Made once, since a pattern is slow to compile. Other languages have ordinary words that would
// be very long in English, so those are hyphenated and not broken just anywhere.
#let very-long = regex(if language == "en" { "\S{17,}" } else { "\S{32,}" })
#let long = regex("\p{L}{13,}")
#let amount = regex("(\d) (\p{Lu}|min\b|s\b)")

// A line may end inside a very long word, but not between a number and what it counts.
#let wrappable(words) = {
  let loose = words.replace(very-long, found => breakable(found.text))
  let tied = loose.replace(amount, found => found.captures.join("\u{A0}"))
  if language == "en" or not tied.contains(long) { return tied }
  show long: set text(hyphenate: true)
  tied
}

#let para(given, side: start) = block(width: 100%, {
  set text(dir: if given.rtl { rtl } else { ltr })
  let body = {
    if given.lead != "" { strong(wrappable(given.lead)) + " " }
    wrappable(given.words)
  }
  let is-item = given.words.starts-with("•")
  align(side, par(hanging-indent: if is-item { 0.65em } else { 0em }, body))
})

#let boxes(given, side, numbered: false) = {
  set par(leading: 0.9mm)
  for number in range(1, given.of + 1) {
    box(
      width: side,
      height: side,
      inset: 0.6mm,
      fill: if number <= given.filled { shade },
      stroke: if number in given.marked { 1.9pt } else { 0.5pt } + soot,
      if numbered { align(top + left, text(size: 6pt, str(number))) },
    )
    // Gaps after every fifth make a long clock easy to count.
    h(if calc.rem(number, 5) == 0 { 1.7mm } else { 0.75mm }, weak: true) + sym.zws
  }
}

#let cell(given) = if given.kind == "para" {
  // Whichever way it reads, it stays under its heading.
  para(given, side: left)
} else if given.kind == "blank" {
  table.cell(stroke: hair, inset: (y: 0mm), block(height: given.lines * writing, align(horizon, text(
    size: 1.3em,
    strong(given.now),
  ))))
} else if given.label.words == "" { boxes(given, 3.6mm) } else {
  grid(columns: (auto, 1fr), column-gutter: 1.5mm, boxes(given, 3.6mm), para(given.label))
}

// By their shares, except that a column too narrow for one of its words takes room from the rest.
#let widths(given, room) = {
  let shared = given.shares.map(share => room * share / given.shares.sum())
  let needed = given.longest.map(words => measure(words).width + 0.7em.to-absolute())
  let over = shared.zip(needed).map(((has, needs)) => has - needs)
  let lacking = -over.filter(each => each < 0pt).sum(default: 0pt)
  let spare = over.filter(each => each > 0pt).sum(default: 0pt)
  let moved = calc.min(lacking, spare)
  if moved == 0pt { return shared }
  shared.zip(over).map(((has, over)) => has - moved * (over / if over < 0pt { lacking } else { spare }))
}

#let tabled(given, padding: 0.26em) = {
  set table.cell(breakable: false)
  set text(size: 0.95em)
  let spare = (table.cell(stroke: hair, inset: 0mm, v(writing)),) * given.headings.len()
  layout(room => table(
    columns: widths(given, room.width),
    align: horizon,
    inset: (x: 0.3em, y: padding),
    stroke: (_, y) => (bottom: if y == 0 { 0.7pt + soot } else { hair }),
    table.header(..given.headings.map(heading => text(size: 0.92em, emph(wrappable(heading))))),
    ..given.rows.flatten().map(cell),
    ..spare * given.spare,
  ))
}

#let piece(given) = if given.kind == "grid" { tabled(given) } else if given.kind == "boxes" {
  block(sticky: true, above: 2mm, below: 1.2mm, strong(para(given.label, side: left)))
  block(below: 2mm, boxes(given, 6.3mm, numbered: true))
} else { para(given) }

#let section(given, inks) = {
  set block(spacing: 0.42em)
  show heading: it => block(sticky: true, below: 0.3em, width: 100%, it.body)
  let title = heading(level: 2, text(size: 0.95em, fill: inks.deep, given.title))
  let pieces = given.blocks.map(piece).join()
  block(width: 100%, above: 1em, below: 1em, if given.secret {
    block(width: 100%, inset: 0.8em, radius: 1.5mm, stroke: 2pt + soot, {
      place(top + right, box(fill: soot, inset: (x: 0.5em, y: 0.2em), radius: 0.6mm, text(
        size: 0.8em,
        fill: white,
        tracking: 0.08em,
        strong(say("secret")),
      )))
      title
      text(size: 1.1em, pieces)
    })
  } else { title + pieces })
}
