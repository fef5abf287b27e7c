#import "lettering.typ": legend, typed
#import "ornaments.typ": archway, divider, drawing, inks-of, lamp, step, strokes
#import "words.typ": say

// Fits both A4 and Letter with 11 mm or more to spare on every side.
#let (width, height) = (186mm, 254mm)
#let qr-side = 100mm

// Two codes side by side, each with its quiet zone.
#let two-ways(wifi, poster, call) = {
  let side = 74mm
  let half(x, number, words, qr) = {
    place(dx: x, dy: 114mm, drawing(qr, side))
    place(dx: x, dy: 103mm, step(number, words, side, 22pt))
  }
  let near = 10mm
  half(near, 1, say("join-wifi"), wifi.qr)
  half(width - near - side, 2, call, poster.qr)
  let under(y, ..rest) = legend(near + 3mm, y, side - 6mm, at: center + horizon, ..rest)
  under(188.5mm, 7mm, wifi.name, 16pt, least: 10pt, style: typed)
  if wifi.password == "" { under(196mm, 7mm, say("no-password"), 15pt) } else {
    under(196mm, 11mm, wifi.password, 14pt, least: 9pt, style: words => say("password", password: typed(words)))
  }
}

#let poster(poster, title, address, wifi) = block(width: width, height: height, {
  set align(top + left)
  let inks = inks-of(poster.banner)
  let own(suffix) = say(poster.kind + suffix)
  let headline = if poster.kind == "walk-in" { poster.banner.name } else { own("-news") }
  let centred(y, body) = place(top + center, dy: y, body)
  let row(y, height, ..rest, across: 154mm) = legend(
    (width - across) / 2,
    y,
    across,
    height,
    at: center + horizon,
    ..rest,
  )
  let bold(it) = text(fill: inks.deep, weight: "bold", it)

  archway(width, height, 66mm, inks)
  // The lamp hangs from the keystone.
  strokes((((width / 2, 7.5mm), (width / 2, 16mm)),), 1.2pt + inks.deep)
  centred(11mm, lamp(poster.banner, 45mm, rays: 40))
  row(57.5mm, 8mm, title, 20pt, least: 12pt, style: emph, across: 150mm)
  if poster.banner.crew == none {
    row(68mm, 25mm, headline, 66pt, least: 28pt, style: bold)
  } else {
    // The emblem already shows the banner from afar, so the crew's name gets the larger type.
    row(66mm, 10.5mm, headline, 29pt, least: 16pt, style: strong)
    row(76.5mm, 18.5mm, poster.banner.crew, 52pt, least: 24pt, style: bold)
  }
  centred(97mm, divider(110mm, inks.deep, lozenge: 1.6mm))
  if wifi == none {
    centred(99mm, drawing(poster.qr, qr-side))
    row(200mm, 11mm, say(poster.kind), 30pt, style: bold)
  } else {
    two-ways(wifi, poster, own("-next"))
  }
  row(211.5mm, 7mm, own("-steps"), 18pt)

  let key = if poster.code == none { "go" } else { "go-and-type" }
  let sentence(address) = say(key, address: text(size: 0.95em, typed(address)))
  if poster.code == none {
    row(227mm, 9.5mm, address, 26pt, style: sentence)
  } else {
    row(223mm, 7mm, address, 18pt, style: sentence)
    row(231.5mm, 12mm, poster.code, 32pt, style: typed)
  }
  row(245mm, 6mm, say("stay"), 15pt, style: emph)
})
