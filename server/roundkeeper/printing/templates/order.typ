// The whole document. `press.py` writes the JSON.
#import "card.typ": card, card-size
#import "hiding.typ": hiding-list
#import "lettering.typ": serif, soot
#import "poster.typ": poster
#import "sheet.typ": sheets
#import "slip.typ": slips

#let order = json(bytes(sys.inputs.order))

#set document(title: order.title)
#set page(paper: order.paper, margin: 0mm)
// Edges in ems keep lines the same height in whichever font a script falls back to.
#set text(font: serif, fill: soot, top-edge: 0.76em, bottom-edge: -0.24em)
#set par(leading: 0.08em, spacing: 0pt)
#set block(spacing: 0pt)

#sheets(order.cards.map(each => card(each, order.title, order.address)), card-size)
#for each in order.posters {
  page(align(center + horizon, poster(each, order.title, order.address)))
}
#if order.slips != () {
  hiding-list(order.slips, order.title)
  slips(order.slips, order.title, order.address)
}
