#import "lettering.typ": legend, typed
#import "ornaments.typ": archway, divider, drawing, inks-of, lamp, step, strokes

// Fits both A4 and Letter with 11 mm or more to spare on every side.
#let (width, height) = (186mm, 254mm)
#let qr-side = 100mm

#let words-for(poster) = if poster.kind == "walk-in" {
  (
    headline: poster.banner.name,
    call: "Scan to join us",
    second: "Then join us",
    steps: "Type your name, and a teammate or a GM will let you in.",
  )
} else if poster.kind == "wifi" {
  (
    headline: "Use this Wi-Fi",
    call: "Scan to come in",
    second: "Come in",
    steps: "Then scan your card’s game code, or type it. It still works.",
  )
} else {
  (
    headline: "Our address has changed",
    call: "Scan to come back in",
    second: "Come back in",
    steps: "Then type the code on your card. It still works.",
  )
}

// Two codes side by side, each with its quiet zone.
#let two-ways(wifi, poster, call) = {
  let side = 74mm
  let half(x, number, words, qr) = {
    place(dx: x, dy: 114mm, drawing(qr, side))
    place(dx: x, dy: 103mm, block(width: side, align(center, step(number, words, 22pt))))
  }
  let near = 10mm
  half(near, 1, [Join the Wi-Fi], wifi.qr)
  half(width - near - side, 2, call, poster.qr)
  let under(y, ..rest) = legend(near + 3mm, y, side - 6mm, at: center + horizon, ..rest)
  under(188.5mm, 7mm, wifi.name, 16pt, least: 10pt, style: typed)
  if wifi.password == "" { under(196mm, 7mm, "No password", 15pt) } else {
    under(196mm, 11mm, wifi.password, 14pt, least: 9pt, style: words => [Password #typed(words)])
  }
}

#let poster(poster, title, address, wifi) = block(width: width, height: height, {
  set align(top + left)
  let inks = inks-of(poster.banner)
  let words = words-for(poster)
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
    row(68mm, 25mm, words.headline, 66pt, least: 28pt, style: bold)
  } else {
    // The emblem already shows the banner from afar, so the crew's name gets the larger type.
    row(66mm, 10.5mm, words.headline, 29pt, least: 16pt, style: strong)
    row(76.5mm, 18.5mm, poster.banner.crew, 52pt, least: 24pt, style: bold)
  }
  centred(97mm, divider(110mm, inks.deep, lozenge: 1.6mm))
  if wifi == none {
    centred(99mm, drawing(poster.qr, qr-side))
    row(200mm, 11mm, words.call, 30pt, style: bold)
  } else {
    two-ways(wifi, poster, words.second)
  }
  row(211.5mm, 7mm, words.steps, 18pt)

  let then = if poster.code != none [ and type]
  let sentence(address) = [Or go to #text(size: 0.95em, typed(address))#then]
  if poster.code == none {
    row(227mm, 9.5mm, address, 26pt, style: sentence)
  } else {
    row(223mm, 7mm, address, 18pt, style: sentence)
    row(231.5mm, 12mm, poster.code, 32pt, style: typed)
  }
  row(
    245mm,
    6mm,
    "Stay on the venue’s Wi-Fi, even if your phone says it has no internet.",
    15pt,
    style: emph,
  )
})
