// The debrief, to be passed around. `matter` is the account that the page is also drawn from.
#import "lettering.typ": serif, soot
#import "ornaments.typ": divider, emblem, inks-of, lamp
#import "debrief-plots.typ": described, faded, plot, rule
#import "words.typ": language, say

#let booklet = json(bytes(sys.inputs.data))
#let game = booklet.matter
#let amber = rgb("#8a5a00")
#let tones = (plain: faded, good: rgb("#24692f"), grave: rgb("#a82a14"))

#set document(title: say("title", title: booklet.title))
#set text(lang: language, font: serif, size: 10.5pt, fill: soot)
#set par(leading: 0.55em, spacing: 0.8em)
#set page(
  paper: booklet.paper,
  margin: (x: 20mm, y: 19mm),
  footer: context if here().page() > 1 {
    text(size: 8.5pt, fill: faded, grid(
      columns: (1fr, auto),
      booklet.title,
      counter(page).display(),
    ))
  },
)
#show heading.where(level: 1): set text(size: 20pt, fill: amber)
#show heading.where(level: 1): set block(above: 1.6em, below: 0.7em)
#show heading.where(level: 2): set text(size: 14pt)

// Lets a line end inside a word too long for the page.
#show regex("[^\s\u{200B}]{40,}"): word => word.text.clusters().join(sym.zws)

#let round-name(number) = if number > 0 { say("round", round: number) } else { say("before") }
#let small(body) = text(size: 9pt, fill: faded, body)

#let flag(id) = if id != none {
  let side = game.flags.at(id)
  box(baseline: 0.15em, pdf.artifact(emblem(side, side.inks.deep, 1em)))
  sym.space.nobreak + text(fill: rgb(side.inks.deep), weight: "bold", side.name)
}

#let die(face) = box(baseline: 0.6mm, width: 3.4mm, height: 3.4mm, radius: 0.6mm, stroke: 0.5pt + soot, {
  let faces = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
  if face > faces.len() { align(center + horizon, text(size: 6pt)[#face]) }
  for pip in faces.at(face - 1, default: ()) {
    let (x, y) = (calc.rem(pip, 3), calc.quo(pip, 3))
    place(dx: 0.5mm + 0.9mm * x, dy: 0.5mm + 0.9mm * y, circle(radius: 0.3mm, fill: soot))
  }
})

#let marked(ink, body) = block(
  width: 100%,
  stroke: (left: 1.5pt + ink),
  inset: (left: 3mm, y: 0.7mm),
  spacing: 3mm,
  {
    set par(spacing: 0.55em)
    body
  },
)

#let sides = game.stocks.rows.map(row => row.faction)

#page(align(center, {
  v(1fr)
  pdf.artifact(sides.slice(0, calc.min(sides.len(), 12)).map(id => lamp(game.flags.at(id), 17mm)).join(h(3mm)))
  v(6mm)
  par(text(size: 30pt, weight: "bold", booklet.title))
  par(text(fill: faded, game.particulars.join(" · ")))
  v(4mm)
  block(width: 125mm, emph(game.premise))
  v(8mm)
  divider(70mm, amber)
  v(8mm)
  block(width: 135mm, if game.ending == none {
    text(size: 22pt, fill: amber, weight: "bold", say("so-far"))
  } else {
    par(text(size: 22pt, fill: amber, weight: "bold", game.ending.title))
    par(text(size: 12.5pt, game.ending.text))
    // A long ranking is run together, to stay on the cover.
    let lines = game.ending.epilogue
    par(text(fill: faded, lines.join(if lines.len() > 12 { " · " } else { "\n" })))
  })
  v(1.4fr)
  block(width: 100%, small[#say("tells") #game.goals_told \ #say("holds-no")])
}))

#if game.chapters != () { heading(say("story")) }
#for chapter in game.chapters {
  let name = round-name(chapter.round)
  heading(level: 2, if chapter.season == "" { name } else { say("labelled", label: name, value: chapter.season) })
  let moves = game.clocks.map(clock => if chapter.round > 0 {
    let (was, is) = clock.by_round.slice(chapter.round - 1, count: 2)
    if was != is [ #say("moved", clock: clock.name, before: was, after: is)]
  })
  block(sticky: true, small[#chapter.summary#moves.join()])
  for beat in chapter.beats {
    marked(if beat.tone == "plain" { rule } else { tones.at(beat.tone) }, {
      text(fill: tones.at(beat.tone), smallcaps(beat.topic)) + h(0.6em)
      if beat.faction != none { flag(beat.faction) + h(0.6em) }
      if beat.dice != () { beat.dice.map(die).join(h(0.7mm)) + h(0.6em) }
      if beat.title != "" { strong(beat.title) + if beat.text != "" { linebreak() } }
      beat.text
    })
  }
  if chapter.beats == () { say("nothing") }
  if chapter.untold > 0 { small(chapter.more) }
}

#if game.rounds > 0 and game.clocks != () [
  = #say("clocks")
  #block(sticky: true, small(say("clocks-are")))
  #grid(columns: (1fr, 1fr), gutter: 6mm, ..game.clocks.map(clock => block(breakable: false)[
    #strong(clock.name) #small(say("ends-of", filled: clock.by_round.last(), segments: clock.segments))
    #let most = calc.max(clock.segments, clock.peak)
    #described(clock.name, clock, plot(clock, most, game.rounds, amber, rgb("#fbefd5"), height: 32mm))
  ]))
]

#if game.harms_are != none {
  heading(game.harms_are)
  if game.harms == () { say("none") }
  for harm in game.harms {
    marked(if harm.healed_in == none { tones.grave } else { rule })[
      #text(fill: faded, smallcaps(round-name(harm.round))) #h(0.3em) #strong(harm.text) \
      #if harm.faction != none [#flag(harm.faction).] #harm.cause
      #if harm.healed_in != none { say("healed", round: harm.healed_in) }
    ]
  }
}

// Rows that are set together are drawn to the same scales.
#let fortunes(rows) = {
  let measures = game.stocks.measures
  let scales = range(measures.len()).map(n => (
    calc.min(0, ..rows.map(row => row.series.at(n).trough)),
    calc.max(1, ..rows.map(row => row.series.at(n).peak)),
  ))
  // Past five, the plots of one faction take several lines of about the same length.
  let lines = calc.ceil(measures.len() / 5)
  let across = calc.ceil(measures.len() / lines)
  grid(
    columns: (30mm, ..(1fr,) * across),
    gutter: 2.5mm,
    align: horizon,
    ..rows
      .map(row => {
        let inks = inks-of(game.flags.at(row.faction))
        let plots = row.series.zip(measures, scales).map(((series, name, (least, most))) => block(breakable: false, {
          block(below: 1.2mm, pad(left: 5mm, text(size: 8pt)[#name #text(fill: faded, series.ends)]))
          described(name, series, plot(series, most, game.rounds, inks.deep, inks.wash, least: least))
        }))
        plots.chunks(across).enumerate().map(((n, some)) => (
          grid.cell(breakable: false, if n == 0 { flag(row.faction) }),
          ..some,
          ..([],) * (across - some.len()),
        ))
      })
      .flatten(),
  )
}

#let crews = game.stocks.rows.map(row => row.crews).flatten()
#if game.rounds > 0 and sides != () [
  = #say("fortunes")
  #block(sticky: true, small[
    #say("fortunes-are")
    #if crews != () { say("banners") }
  ])
  #fortunes(game.stocks.rows)
]

#if game.with_favours [
  = #say("bonds")
  #if game.bonds == () { say("no-bonds") }
]
#for giver in game.bonds.map(bond => bond.giver).dedup() {
  let most = calc.max(..game.bonds.map(bond => bond.count))
  let given = game.bonds.filter(bond => bond.giver == giver)
  block(breakable: given.len() > 20, above: 4.5mm, grid(
    columns: (40mm, 40mm, 28mm, 1fr),
    gutter: 2mm,
    align: horizon,
    grid.cell(rowspan: given.len(), align: top, say("helped", giver: flag(giver))),
    ..given
      .map(bond => (
        if bond.taker == giver { say("own-crews") } else { flag(bond.taker) },
        rect(width: 100% * bond.count / most, height: 2mm, fill: rgb(game.flags.at(giver).inks.deep)),
        small(bond.words),
      ))
      .flatten(),
  ))
}

#if game.goals != () { heading(say("goals")) }
#for goal in game.goals {
  marked(rgb(game.flags.at(goal.faction).inks.deep), {
    block(sticky: true, below: 0.6em, text(size: 12pt, {
      flag(goal.faction) + h(0.6em)
      if goal.met == true { text(fill: tones.good, smallcaps(say("met"))) }
      if goal.met == false { text(fill: tones.grave, smallcaps(say("missed"))) }
    }))
    par(goal.text)
    for each in goal.parts { par(small(say("labelled", label: strong(each.part), value: each.goal))) }
  })
}

#if game.rounds > 0 and crews != () [
  = #say("crews")
  #fortunes(crews)
]
