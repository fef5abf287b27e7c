// Lays cards edge to edge, so that one cut serves two, with cut marks around them.
#import "ornaments.typ": strokes

// On Letter, the shorter paper, the marks stop 8 mm from the edge: within any home printer's reach.
#let (mark-gap, mark-length) = (1.5mm, 4mm)

#let cut-marks(columns, rows, size) = {
  let (near, far) = (mark-gap, mark-gap + mark-length)
  let (width, height) = (columns * size.width, rows * size.height)
  let xs = range(columns + 1).map(column => column * size.width)
  let ys = range(rows + 1).map(row => row * size.height)
  let ends = ()
  for x in xs {
    ends += (((x, -near), (x, -far)), ((x, height + near), (x, height + far)))
  }
  for y in ys {
    ends += (((-near, y), (-far, y)), ((width + near, y), (width + far, y)))
    // Crosses at the corners still guide the scissors once the margins are cut away.
    for x in xs {
      ends += (((x - 1mm, y), (x + 1mm, y)), ((x, y - 1mm), (x, y + 1mm)))
    }
  }
  strokes(ends, 0.3pt + luma(35%))
}

#let sheets(cards, size, across: 2, down: 4) = for sheet in cards.chunks(across * down) {
  page(align(center + horizon, block(width: across * size.width, height: down * size.height, {
    let rows = sheet.chunks(across)
    cut-marks(rows.first().len(), rows.len(), size)
    for (y, row) in rows.enumerate() {
      for (x, card) in row.enumerate() {
        place(top + left, dx: x * size.width, dy: y * size.height, card)
      }
    }
  })))
}
