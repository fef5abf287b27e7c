// Our own words, which Python has translated. Templates hold none.
#let (language, words) = json(bytes(sys.inputs.data))
#let (braces, bold-tags) = (regex("[{}]"), regex("</?b>"))

// Joins the pieces of `text` between `marks`, each second one being what stood inside a pair.
#let alternating(text, marks, outside, inside) = {
  let pieces = text.split(marks).enumerate()
  pieces.map(((n, piece)) => if calc.even(n) { outside(piece) } else { inside(piece) }).join()
}

// The message with its places filled. It is a string, unless it has `<b>` or is given content.
// Only the message is read for places and tags, so whatever fills a place stays text.
#let filled(message, ..places) = {
  let value(name) = {
    let given = places.named().at(name, default: name)
    if type(given) == int { str(given) } else { given }
  }
  let plain(part) = alternating(part, braces, it => it, value)
  alternating(message, bold-tags, plain, part => strong(plain(part)))
}

#let say(key, ..places) = filled(words.at(key), ..places)
