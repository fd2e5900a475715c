// A print-and-play kit. Sizes are the same on both papers, so that pieces fit boards.
#import "pieces.typ": *

#show: common.with(data.title, data.lang)
#set page(paper: sheet-of(data.paper), margin: (x: 12mm, top: 12mm, bottom: 14mm), footer-descent: 3mm, footer: imprint[])

#let BOARD = 182mm
#let cut = 0.8pt + black
#let FACE = 17.5mm

// A strip of four faces, one more above and below its second, and seven tabs.
#let net(die) = {
  let (f, tab) = (FACE, FACE * 0.3)
  let flap(from, y, out) = ((from, y), (from + tab, y + out), (from + f - tab, y + out), (from + f, y))
  let outline = (
    flap(0mm, f, -tab) + ((f, 0mm), (2 * f, 0mm)) + flap(2 * f, f, -tab) + flap(3 * f, f, -tab)
      + ((4 * f + tab, f + tab), (4 * f + tab, 2 * f - tab))
      + (flap(0mm, 2 * f, tab) + ((f, 3 * f), (2 * f, 3 * f)) + flap(2 * f, 2 * f, tab) + flap(3 * f, 2 * f, tab)).rev()
  )
  let side(x, y, digit) = at(x, y, box(width: f, height: f, align(center + horizon, face(digit, f * 0.66, loose: true))))
  box(width: 4 * f + tab, height: 3 * f, {
    at(0mm, 0mm, polygon(stroke: cut, ..outline))
    for y in (f, 2 * f) { at(0mm, y, line(length: 4 * f, stroke: dotted)) }
    for (n, digit) in die.strip.enumerate() {
      side(n * f, f, digit)
      at((n + 1) * f, f, line(angle: 90deg, length: f, stroke: dotted))
    }
    side(f, 0mm, die.above)
    side(f, 2 * f, die.below)
  })
}

// An empty tray for the paper dice; with a `spiral`, the snail's path runs between its cells.
#let empty-tray(spiral: none) = {
  let (step, side, rim) = (21.5mm, 18.5mm, 3mm)
  let corner(cell) = (rim + calc.rem(cell, 4) * step, rim + calc.quo(cell, 4) * step)
  let middle(cell) = corner(cell).map(edge => edge + side / 2)
  box(width: 4 * step + rim, height: 4 * step + rim, radius: 6mm, fill: on-paper.tray, stroke: 2pt, {
    if spiral != none {
      at(0mm, 0mm, curve(stroke: 3mm, curve.move(middle(0)), ..spiral.slice(1).map(cell => curve.line(middle(cell)))))
    }
    for cell in range(16) {
      let step = if spiral != none { text(size: 16pt, fill: on-paper.soft, str(spiral.position(n => n == cell) + 1)) }
      at(..corner(cell), box(width: side, height: side, radius: 3mm, fill: white, stroke: cut, align(center + horizon, step)))
    }
  })
}

#let tile(piece, size) = box(width: size, height: size, {
  place(center + horizon, if piece.marked { ringed(piece.face, size * 0.66) } else { face(piece.face, size * 0.62, loose: true) })
  if piece.points != none { place(bottom + right, dx: -0.7mm, dy: -0.7mm, text(size: 7pt, str(piece.points))) }
  if piece.owner != "" { place(top + left, dx: 1.2mm, dy: 1.2mm, text(size: 8pt, piece.owner)) }
})

#let bonus(number, word) = box(width: BOARD / 5, height: 36mm, inset: 2.5mm, box(
  width: 100%, height: 100%, radius: 3mm, stroke: 1.4pt,
  align(center + horizon, stack(spacing: 3mm, smallcaps(word), fitted(27mm, face(number, 38pt)), [−3])),
))

#let scores(sheet) = table(
  columns: (22mm,) + (1fr,) * sheet.players, rows: (14mm,) + (9.5mm,) * 20 + (13mm,), align: center + horizon,
  stroke: (x, y) => (top: if y in (0, 1, 21) { 1.4pt } else { 0.5pt }, bottom: 1.4pt, x: 0.9pt),
  ..(sheet.corner, ..range(1, 21).map(str), strong(sheet.total)).map(head => (head,) + ([],) * sheet.players).flatten(),
)

#let pictured(figure) = {
  let size = if figure.kind == "board" { figure.columns * 10mm } else { 38mm }
  box(width: calc.max(size, 42mm), stack(spacing: 2.5mm, draw(figure, size, cropped: true), caption(figure.caption)))
}

#let topic(one) = (strong(one.title), stack(spacing: 3.6mm, ..one.sentences, ..if one.figures != () {
  (pad(top: 2mm, stack(dir: ltr, spacing: 7mm, ..one.figures.map(pictured))),)
}))

#let contents(sheet) = if sheet.kind == "rules" {
  grid(columns: (36mm, 1fr), column-gutter: 4mm, inset: (y: 3.6mm), stroke: (top: 0.5pt), align: left, ..sheet.topics.map(topic).flatten())
} else if sheet.kind == "trays" {
  stack(spacing: 10mm, stack(dir: ltr, spacing: 5mm, empty-tray(), empty-tray(spiral: sheet.path)), grid(
    columns: (auto, 1fr), inset: (y: 4mm, right: 5mm), stroke: (top: 0.5pt), align: left,
    ..sheet.games.map(game => (strong(game.first()), game.last())).flatten(),
  ))
} else if sheet.kind == "nets" {
  grid(columns: 2, column-gutter: 16mm, row-gutter: 3.5mm, ..sheet.nets.map(net))
} else if sheet.kind == "board" {
  stack(spacing: 6mm, board(sheet.side, BOARD, squares: sheet.starred), ..sheet.foot)
} else if sheet.kind == "tiles" {
  grid(columns: sheet.side, ..sheet.tiles.map(piece => grid.cell(stroke: cut, tile(piece, BOARD / sheet.side * 0.97))))
} else if sheet.kind == "cards" {
  grid(columns: 5, ..sheet.cards.map(number => grid.cell(stroke: 0.5pt, bonus(number, sheet.each))))
} else {
  scores(sheet)
}

#for sheet in data.pages {
  page(stack(
    text(size: 22pt)[*#data.title* · #sheet.heading], 5mm, sheet.advice, 6mm,
    block(width: 100%, align(center, contents(sheet))),
  ))
}
