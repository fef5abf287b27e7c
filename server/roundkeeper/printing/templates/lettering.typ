// Both families come with Typst. Other scripts fall back to the computer's fonts.
#let serif = "Libertinus Serif"
#let mono = "DejaVu Sans Mono"
#let soot = rgb("#1c1814")
#let lamplight = rgb("#f7c548")

// For what people must copy letter by letter.
#let typed(words) = text(font: mono, weight: "bold", fill: black, words)

// Lets a line end anywhere in a word that is too long to keep whole.
#let breakable(word) = {
  let letters = word.clusters()
  if letters.len() > 16 { letters.join(sym.zws) } else { word }
}

// Sets the string `words` as large as fits `width` by `height`, up to `size`.
// Words are kept whole unless that would take them below `least`.
#let fitted(words, width, height, size, least: 0pt, style: it => it) = context {
  let set-in(size, words) = text(size: size, style(words))
  let pieces = words.split(" ")
  // As one column, since Typst keeps every measurement and a long text has hundreds of words.
  let widest(pieces) = calc.max(1pt, measure(set-in(size, pieces.dedup().join("\n"))).width)
  // A hair is left spare so that rounding cannot wrap a line that just fits.
  let size-for(pieces) = size * calc.min(1, 0.99 * width / widest(pieces))

  let (words, size) = (words, size-for(pieces))
  let one-line = size-for((words,))
  if one-line > 0.8 * size and one-line >= least {
    // A slightly smaller line reads better than two.
    size = one-line
  } else if size < least {
    words = pieces.map(breakable).join(" ")
    size = size-for(words.split(regex("[ \u{200B}]")))
  }
  while measure(set-in(size, words), width: width).height > height {
    size *= 0.93
  }
  block(width: width, set-in(size, words))
}

// Sets any content as large as fits, up to `size`. It is for our own words, which can wrap.
#let shrunk(body, width, height, size) = context {
  let size = size
  while size > 2pt and measure(text(size: size, body), width: width).height > height {
    size *= 0.96
  }
  text(size: size, body)
}

// `fitted` for whole sentences, whose punctuation goes astray unless their direction is known.
#let passage(given, ..rest) = text(dir: if given.rtl { rtl } else { ltr }, fitted(given.words, ..rest))

// Puts `body` in a box of its own. The clip stops stacked accents from reaching a QR code.
#let slot(x, y, width, height, body, at: left + horizon) = place(top + left, dx: x, dy: y, block(
  width: width,
  height: height,
  outset: (x: 0.8mm, y: calc.max(1.2mm, height / 12)),
  clip: true,
  align(at, body),
))

// A slot that is filled by one fitted string.
#let legend(x, y, width, height, words, size, at: left + horizon, ..rest) = slot(
  x,
  y,
  width,
  height,
  at: at,
  fitted(words, width, height, size, ..rest),
)
