// A puzzle as a pupil gets it. Each kind lays itself out in the room that it has: `w` by `h`.
#import "pieces.typ": *

#let GAP = 5mm
#let dotted = (paint: black, thickness: 0.7pt, dash: "dotted")

// Half a page, as opposed to a whole one or a quarter.
#let wide(w, h) = w > 130mm and h < 130mm

#let writing(w, h, columns: 1) = {
  let count = calc.max(1, calc.floor(h / if h > 60mm { 9.5mm } else { 7.5mm }))
  let width = (w - GAP * (columns - 1)) / columns
  box(width: w, height: h, for column in range(columns) {
    for n in range(count) { at(column * (width + GAP), (n + 1) * h / count, line(length: width, stroke: dotted)) }
  })
}

#let beside(..parts) = stack(dir: ltr, spacing: GAP, ..parts)
#let above(..parts) = stack(spacing: GAP * 0.6, ..parts)
#let titled(title, body) = stack(spacing: 2mm, caption(title), body)

// The targets, as large as a box allows.
#let aims(card, w, h) = {
  let count = card.targets.len()
  let height-in(columns) = calc.min(
    (w - 2.5mm * (columns - 1)) / columns / 1.55,
    (h - 5mm) / calc.ceil(count / columns) - 2.5mm,
    if count == 1 { calc.min(24mm, w / 2.4) } else { 15mm },
  )
  let columns = range(1, count + 1).sorted(key: columns => -height-in(columns)).first()
  let badges = card.targets.map(target => badge(target, height-in(columns)))
  box(width: w, height: h, align(center + horizon, titled(card.aim, rack(badges, columns, 2.5mm))))
}

#let hunt(card, w, h) = if wide(w, h) {
  let size = calc.min(h * 0.68, w * 0.4)
  let tall = if card.tray.len() > 4 { size } else { size * 0.295 }
  beside(above(tray(card.tray, size), aims(card, size, h - tall - 3mm)), writing(w - size - GAP, h))
} else {
  let size = w * if w > 130mm { 0.56 } else { 0.48 }
  let top = if card.tray.len() > 4 { size } else { size * 0.6 }
  above(
    beside(box(height: top, align(horizon, tray(card.tray, size))), aims(card, w - size - GAP, top)),
    writing(w, h - top - 3mm, columns: if w > 130mm { 2 } else { 1 }),
  )
}

// A line for each number: the die that it must use, room to write, and the number. The tray takes the first five.
#let suite(card, w, h) = {
  let (rows, width) = (10, (w - GAP) / 2)
  let height = h / rows
  let size = calc.min(height * 0.8, width / 7.5, 11mm)
  box(width: w, height: h, {
    at(0mm, 0mm, box(width: width, align(center, tray(card.tray, calc.min(width, 5 * height - 1mm), lit: (0,)))))
    for (n, step) in card.steps.enumerate(start: 5) {
      at(calc.quo(n, rows) * (width + GAP), (calc.rem(n, rows) + 1) * height - size, grid(
        columns: (size, width - size * 2.6 - 2mm, size * 1.6), column-gutter: 1mm, align: (left, bottom, horizon),
        die(card.tray.at(step.cell), size), line(length: 100%, stroke: dotted),
        text(size: size * 0.72, weight: "bold", "=\u{a0}" + str(step.number)),
      ))
    }
  })
}

#let escargot(card, w, h) = if wide(w, h) {
  let size = calc.min(h, w * 0.55)
  beside(pad(left: 4mm, snail(card.tray, card.spiral, size)), writing(w - size - 4mm - GAP, h))
} else {
  let size = calc.min(w * 0.88, h * 0.74)
  above(box(width: w, align(center, snail(card.tray, card.spiral, size))), writing(w, h - size - 3mm, columns: 2))
}

// A grid with its tiles: above it on a whole page, else beside it. `tiles(width, narrow)` draws them.
#let with-grid(card, w, h, tiles) = context {
  let drawn(size) = board(card.side, size, laid: card.at("given", default: ()), squares: card.at("squares", default: ()))
  if h < 130mm {
    let size = calc.min(h, w * 0.66)
    beside(drawn(size), squeezed(h, tiles(w - size - GAP, true)))
  } else {
    let top = tiles(w, false)
    above(top, box(width: w, align(center, drawn(calc.min(w, h - measure(top).height - 3mm)))))
  }
}

#let echec(card, w, h) = with-grid(card, w, h, (width, narrow) => {
  let count = card.tiles.len() + card.signs.len()
  let columns = if narrow { calc.max(6, calc.ceil(calc.sqrt(count * 1.6))) } else {
    calc.max(13, calc.ceil(calc.sqrt(count * 5)))
  }
  let size = width / (columns * 1.16 - 0.16)
  let pieces = card.tiles.map(tile => die(tile, size)) + card.signs.map(sign => ringed(sign, size))
  titled(card.rack, rack(pieces, columns, size * 0.16))
})

#let cogitus(card, w, h) = with-grid(card, w, h, (width, narrow) => {
  let columns = if width < 40mm { 4 } else if narrow { 8 } else { 12 }
  let size = width / (columns * 1.16 - 0.16)
  let tiles(title, tiles) = titled(title, rack(tiles.map(tile => die(tile, size)), columns, size * 0.16))
  let score = titled(card.score, box(width: size * 2.2, height: size, radius: size / 6, stroke: 1.2pt))
  let (hand, bag) = (tiles(card.rack, card.hand), tiles(card.later, card.bag))
  box(width: width, if width < 40mm { above(hand, bag) } else if narrow { stack(spacing: GAP, hand, bag, score) } else {
    above(grid(columns: (auto, 1fr), align: (left, right), hand, score), bag)
  })
})

#let question(card, w, h) = (hunt: hunt, suite: suite, escargot: escargot, echec: echec, cogitus: cogitus).at(card.kind)(card, w, h)
