// A puzzle as a pupil gets it. The parts that it has choose its layout, in a room of `w` by `h`.
#import "pieces.typ": *

#let GAP = 5mm

// Half a page, as opposed to a whole one or a quarter.
#let wide(w, h) = w > 130mm and h < 130mm

#let writing(w, h, columns: 1) = {
  let count = calc.max(1, calc.floor(h / if h > 60mm { 9.5mm } else { 7.5mm }))
  let width = (w - GAP * (columns - 1)) / columns
  let ruled(x, y) = (curve.move((x, y)), curve.line((x + width, y)))
  let rules = range(columns).map(column => range(count).map(n => ruled(column * (width + GAP), (n + 1) * h / count)))
  box(width: w, height: h, at(0pt, 0pt, curve(stroke: dotted, ..rules.flatten())))
}

#let beside(..parts) = stack(dir: ltr, spacing: GAP, ..parts)
#let above(..parts) = stack(spacing: GAP * 0.6, ..parts)
#let titled(title, body) = stack(spacing: 2mm, caption(title), body)

// The targets, as large as a box allows.
#let aims(exercise, w, h) = if exercise.targets != () {
  let count = exercise.targets.len()
  let height-in(columns) = calc.min(
    (w - 2.5mm * (columns - 1)) / columns / 1.55,
    (h - 5mm) / calc.ceil(count / columns) - 2.5mm,
    if count == 1 { calc.min(24mm, w / 2.4) } else { 15mm },
  )
  let columns = range(1, count + 1).sorted(key: columns => -height-in(columns)).first()
  let badges = exercise.targets.map(target => badge(target, height-in(columns)))
  box(width: w, height: h, align(center + horizon, titled(exercise.aim, rack(badges, columns, 2.5mm))))
}

#let with-targets(exercise, w, h) = if wide(w, h) {
  let size = calc.min(h * 0.68, w * 0.4)
  let tall = tray-height(exercise.picture, size)
  beside(above(tray(exercise.picture, size), aims(exercise, size, h - tall - 3mm)), writing(w - size - GAP, h))
} else {
  let size = w * if w > 130mm { 0.56 } else { 0.48 }
  let top = calc.max(tray-height(exercise.picture, size), size * 0.6)
  above(
    beside(box(height: top, align(horizon, tray(exercise.picture, size))), aims(exercise, w - size - GAP, top)),
    writing(w, h - top - 3mm, columns: if w > 130mm { 2 } else { 1 }),
  )
}

// A line for each number: the die that it must use, room to write, and the number. The tray takes the first five.
#let with-prompts(exercise, w, h) = {
  let (rows, width) = (10, (w - GAP) / 2)
  let height = h / rows
  let size = calc.min(height * 0.8, width / 7.5, 11mm)
  box(width: w, height: h, {
    at(0mm, 0mm, box(width: width, align(center, tray(exercise.picture, calc.min(width, 5 * height - 1mm)))))
    for (n, step) in exercise.prompts.enumerate(start: 5) {
      at(calc.quo(n, rows) * (width + GAP), (calc.rem(n, rows) + 1) * height - size, grid(
        columns: (size, width - size * 2.6 - 2mm, size * 1.6), column-gutter: 1mm, align: (left, bottom, horizon),
        die(step.face, size), line(length: 100%, stroke: dotted),
        text(size: size * 0.72, weight: "bold", "=\u{a0}" + str(step.number)),
      ))
    }
  })
}

#let with-path(exercise, w, h) = if wide(w, h) {
  let size = calc.min(h, w * 0.55)
  beside(pad(left: 4mm, trail(exercise.picture, size)), writing(w - size - 4mm - GAP, h))
} else {
  let size = calc.min(w * 0.88, h * 0.74)
  above(box(width: w, align(center, trail(exercise.picture, size))), writing(w, h - size - 3mm, columns: 2))
}

// Tiles that make a single row, even across a quarter of a page.
#let FEW = 8

// A grid with its tiles: above it where there is room, else beside it. `tiles(width, narrow)` draws them.
#let with-grid(exercise, w, h, tiles: (width, narrow) => []) = context {
  let drawn(size) = draw(exercise.picture, size)
  let one-row = exercise.racks.len() == 1 and exercise.racks.first().faces.len() <= FEW
  if wide(w, h) or (h < 130mm and not one-row) {
    let size = calc.min(h, w * 0.66)
    beside(drawn(size), squeezed(h, tiles(w - size - GAP, true)))
  } else {
    let top = tiles(w, false)
    above(top, box(width: w, align(center, drawn(calc.min(w, h - measure(top).height - 3mm)))))
  }
}

#let with-rack(exercise, w, h) = with-grid(exercise, w, h, tiles: (width, narrow) => {
  let tiles = exercise.racks.first()
  let count = tiles.faces.len()
  let columns = if count <= FEW { if narrow { 4 } else { FEW } } else if narrow {
    calc.max(6, calc.ceil(calc.sqrt(count * 1.6)))
  } else { calc.max(13, calc.ceil(calc.sqrt(count * 5))) }
  let size = calc.min(width / (columns * 1.16 - 0.16), 13mm)
  titled(tiles.caption, rack(loose(tiles, size), columns, size * 0.16))
})

#let with-racks(exercise, w, h) = with-grid(exercise, w, h, tiles: (width, narrow) => {
  let columns = if width < 40mm { 4 } else if narrow { 8 } else { 12 }
  let size = width / (columns * 1.16 - 0.16)
  let shown(tiles) = titled(tiles.caption, rack(loose(tiles, size), columns, size * 0.16))
  let score = if exercise.total != none { titled(exercise.total, box(width: size * 2.2, height: size, radius: size / 6, stroke: 1.2pt)) } else []
  let (hand, ..later) = exercise.racks.map(shown)
  box(width: width, if width < 40mm { above(hand, ..later) } else if narrow { stack(spacing: GAP, hand, ..later, score) } else {
    above(grid(columns: (auto, 1fr), align: (left, right), hand, score), ..later)
  })
})

#let question(exercise, w, h) = {
  let layout = if exercise.picture.kind == "path" { with-path } else if exercise.picture.kind == "board" {
    if exercise.racks == () { with-grid } else if exercise.racks.len() == 1 { with-rack } else { with-racks }
  } else if exercise.prompts == () { with-targets } else { with-prompts }
  layout(exercise, w, h)
}
