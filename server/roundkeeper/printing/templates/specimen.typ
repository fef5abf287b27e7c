// For `glyphs.py`: first the box that stands for a missing character, then a character a page.
#import "lettering.typ": serif

#set page(width: 2cm, height: 2cm, margin: 0mm, fill: none)
#set text(font: serif)

#page(text(fallback: false, "\u{10FFFF}"))
#for character in json(bytes(sys.inputs.data)) {
  page(character)
}
