// One page for each pupil's family.
#import "pieces.typ": *

#show: common.with(data.title, data.lang)
#set page(paper: sheet-of(data.paper), margin: (x: 15mm, top: 14mm, bottom: 15mm), footer-descent: 4mm)

#let LEVEL = 23mm

// As on the screen: a disc that fills with the level.
#let disc(level, r) = box(width: 2 * r, height: 2 * r, {
  let turn = (0, 120, 240, 360).at(level - 1)
  let rim = range(0, turn + 1, step: 10).map(a => (r + r * calc.sin(a * 1deg), r - r * calc.cos(a * 1deg)))
  at(0mm, 0mm, circle(radius: r, stroke: 0.9pt))
  if turn > 0 { at(0mm, 0mm, polygon(fill: black, (r, r), ..rim)) }
})

#let tick(size) = box(width: size, height: size, radius: size / 4, fill: black, at(0mm, 0mm, curve(
  stroke: (paint: white, thickness: size / 7, cap: "round", join: "round"),
  curve.move((size * 0.24, size * 0.54)), curve.line((size * 0.43, size * 0.72)), curve.line((size * 0.77, size * 0.3)),
)))

#let row(line, height) = {
  let size = calc.min(12pt, height * 0.68)
  let star = if line.chosen { place(horizon + left, dx: 100% + 0.8mm, text(size: size, weight: "bold", "*")) }
  let levels = if line.level == 0 {
    (table.cell(colspan: 4, box(caption(data.words.none, size: size * 0.85) + star)),)
  } else {
    range(1, 5).map(level => if level == line.level { box(tick(calc.min(5mm, height * 0.74)) + star) })
  }
  (
    code(line.year, size: size * 0.7),
    layout(room => fitted(room.width, text(size: size, line.title))),
    text(size: size * 0.9, line.count),
    ..levels,
  )
}

#let levels(lines, height) = {
  let each = calc.min(9.5mm, (height - 23mm) / lines.len())
  let head(body) = text(size: 9.5pt, weight: "bold", body)
  table(
    columns: (9mm, 1fr, 24mm) + (LEVEL,) * 4, rows: (6mm, 16mm) + (each,) * lines.len(), inset: (x: 1mm, y: 0mm),
    align: (x, _) => horizon + if x < 2 { left } else { center },
    stroke: (x, y) => (
      top: if y == 2 or (y > 2 and lines.at(y - 2).year != lines.at(y - 3).year) { 1.2pt } else if y > 2 { 0.4pt },
      bottom: if y == lines.len() + 1 { 1.2pt }, left: if x > 2 and y > 0 { 0.4pt },
    ),
    table.cell(colspan: 3)[], table.cell(colspan: 4, head(data.words.objectives)),
    table.cell(colspan: 2, head(data.words.skill)), head(data.words.answers),
    ..data.levels.enumerate(start: 1).map(((level, name)) => align(top, pad(top: 1mm, stack(spacing: 1.6mm, disc(level, 2mm), head(name))))),
    ..lines.map(line => row(line, each)).flatten(),
  )
}

#let to-fill(label) = block(width: 100%, height: 100%, inset: 3mm, radius: 3mm, stroke: 0.8pt, caption(label))

#for pupil in data.pages {
  let name = if pupil.name == "" { box(width: 90mm, height: 6mm, stroke: (bottom: dotted)) } else { pupil.name }
  page(footer: imprint[], grid(
    columns: 100%, rows: (auto, auto, 1fr, auto, if pupil.lines.len() > 30 { 16mm } else { 28mm }), row-gutter: (3.5mm, 5mm, 3.5mm, 4mm),
    grid(columns: (1fr, auto), column-gutter: 5mm, align: bottom,
      layout(room => fitted(room.width, text(size: 26pt, weight: "bold", name))), text(size: 15pt, weight: "bold", data.title)),
    grid(columns: (1fr, auto), column-gutter: 5mm,
      layout(room => fitted(room.width, (data.class, pupil.year).filter(part => part not in (none, "")).join(" · "))), data.period),
    block(height: 100%, if pupil.lines == () { data.words.nothing } else { layout(room => levels(pupil.lines, room.height)) }),
    text(size: 9.5pt, data.words.rule + " " + data.words.chosen),
    grid(columns: (2fr, 1fr), column-gutter: 4mm, to-fill(data.words.comment), to-fill(data.words.signature)),
  ))
  if data.backs { page[] }
}
