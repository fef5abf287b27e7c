// The top sheet of a whole pack. It hides the first secret, and says how to sort the rest.
#import "lettering.typ": fitted, soot

#let parts = (
  cards: ([Cards], [Cut them out. Each person gets their own. *Keep the GMs’ cards apart.*]),
  spares: ([Spare cards], [Cut them out, and keep them at the door, in order.]),
  tags: ([Tags], [Cut them out. Each player wears their own, where others can scan it.]),
  badges: ([Name badges], [Cut them out. Each player wears their own.]),
  packets: ([Packets], [*Secret.* Fold each player’s sheets together, as marked.]),
  holders: ([Who gets the items], [*For GMs only.* It goes to whoever fills the packets.]),
  items: ([Item cards], [*Secret.* Cut them out, and put them in the packets.]),
  cast: ([Cast list], [On a wall, where there is light.]),
  posters: ([Posters], [Put one up at each faction’s table.]),
  door: ([Door list], [At the door, with a pencil. It holds no codes.]),
  brief: ([Briefs], [*Secret.* Each goes face down to the faction named at its top.]),
  players: ([Rules for players], [One on each faction’s table.]),
  gms: ([Rules for GMs], [One to each GM.]),
  state: ([State sheets], [*For GMs only.* Keep them with pencils and dice.]),
  hiding: ([Where the props go], [*For GMs only.* It goes to whoever hides them.]),
  props: ([Props], [Cut them out, and hide them before the players come.]),
)

// Marks each page of `body`, so that the cover can find them.
#let part(name, body) = {
  set page(background: [#metadata(name)<part>])
  body
}

#let row(name, marks) = {
  let pages = marks.filter(mark => mark.value == name).map(mark => mark.location().page())
  if pages == () { return () }
  let (what, who) = parts.at(name)
  let range = (pages.first(), pages.last()).dedup().map(str).join(" to ")
  (square(size: 4.5mm, stroke: 0.7pt + soot), strong(what), range, who)
}

#let cover(title, has-wifi) = page(margin: 22mm, {
  set text(size: 13pt)
  set par(leading: 0.3em)
  strong(fitted(title, 160mm, 30mm, 34pt, least: 16pt))
  v(3mm)
  emph(text(size: 16pt)[The print pack])
  v(8mm)
  block(width: 100%, fill: soot, radius: 1mm, inset: 4mm, text(fill: white)[
    *Print on one side, and sort it yourself.* It holds everyone’s card#if has-wifi [, the Wi-Fi’s
      password] and the game’s secrets, so send the file to no player.
  ])
  v(8mm)
  context {
    let marks = query(<part>)
    let rows = parts.keys().map(name => row(name, marks)).filter(row => row != ())
    // A long list is set closer, so that the cover stays one sheet.
    let is-long = rows.len() > 10
    set text(size: 11pt) if is-long
    table(
      columns: (auto, auto, auto, 1fr),
      inset: (x: 2.4mm, y: if is-long { 2mm } else { 3.2mm }),
      stroke: (_, y) => (bottom: if y == 0 { 1pt } else { 0.4pt } + soot),
      table.header[][*What*][*Pages*][*Who gets it*],
      ..rows.flatten(),
    )
  }
})
