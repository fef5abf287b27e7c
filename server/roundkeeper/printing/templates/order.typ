// The whole document. `typesetting.py` writes the JSON.
#import "badge.typ": badge
#import "card.typ": card, card-size
#import "cast.typ": cast-list
#import "cover.typ": cover, part
#import "handout.typ": handout
#import "hiding.typ": hiding-list
#import "item.typ": holders-list, item-cards
#import "lettering.typ": serif, soot
#import "packet.typ": packet
#import "poster.typ": poster
#import "sheet.typ": sheets
#import "slip.typ": slips
#import "tag.typ": tag
#import "wifi-card.typ": wifi-card
#import "words.typ": language

#let order = json(bytes(sys.inputs.data))
#let (title, address, wifi) = order

#set document(title: title)
#set page(paper: order.paper, margin: 0mm)
// Edges in ems keep lines the same height in whichever font a script falls back to.
#set text(lang: language, font: serif, fill: soot, top-edge: 0.76em, bottom-edge: -0.24em)
#set par(leading: 0.08em, spacing: 0pt)
#set block(spacing: 0pt)

#let draw = if wifi == none { card } else { wifi-card.with(wifi) }

#if order.cover { cover(title, order.parts, wifi != none) }
#for (name, face) in (cards: draw, spares: draw, tags: tag) {
  part(name, sheets(order.at(name).map(each => face(each, title, address)), card-size))
}
#part("badges", sheets(order.badges.map(each => badge(each, title)), card-size))
#for each in order.packets {
  let card = if each.card != none { draw(each.card, title, address) }
  part("packets", packet(each, card, title, folded: order.folded))
}
#if order.items != () {
  part("holders", holders-list(order.items, title))
  part("items", item-cards(order.items, title))
}
#if order.cast != () { part("cast", cast-list(order.cast, title)) }
#for each in order.posters {
  part("posters", page(align(center + horizon, poster(each, title, address, wifi))))
}
#for each in order.handouts {
  part(each.kind, each.copies * handout(each, title))
}
#if order.slips != () {
  part("hiding", hiding-list(order.slips, title))
  part("props", slips(order.slips, title, address))
}
