// Worksheets, then their answer key.
#import "pieces.typ": *
#import "questions.typ": question

#show: common.with(data.title, data.lang)
#set page(paper: sheet-of(data.paper), margin: (x: 13mm, top: 13mm, bottom: 15mm), footer-descent: 4mm, footer: imprint[])

#let tag(body) = box(inset: (x: 2.5mm, y: 1.6mm), radius: 2mm, stroke: 1.2pt, text(weight: "bold", body))
#let number(body) = box(height: 6mm, inset: (x: 1.9mm), radius: 3mm, fill: black,
  align(horizon, text(fill: white, weight: "bold", body)))

#let masthead(title, version) = grid(
  columns: (1fr, auto), column-gutter: 4mm, rows: 9mm, align: horizon,
  layout(room => fitted(room.width, text(size: 22pt, weight: "bold", title))),
  if version != none { tag(version) },
)

#let blank(label, filled) = grid(
  columns: (auto, 1fr), column-gutter: 2mm, rows: 9mm, align: bottom, label,
  block(width: 100%, stroke: (bottom: dotted), outset: (bottom: 1.2mm),
    layout(room => fitted(room.width, text(size: 15pt, filled)))),
)

#let rule(sentence, notes, size) = stack(spacing: size * 0.6,
  ..if sentence != none { (text(size: size, weight: "semibold", sentence),) },
  ..if notes != () { (text(size: size * 0.86, notes.join(" ")),) },
)

// The title, the code and what comes `under` them, beside the QR code, whose white margin hangs outside.
#let frame-head(frame, under) = grid(
  columns: (1fr, auto), column-gutter: 1.5mm,
  stack(spacing: 2mm,
    grid(columns: (auto, 1fr), column-gutter: 2mm, align: horizon, number(frame.label),
      if frame.heading == "" { strong(frame.title) } else [*#frame.heading* #text(size: 10pt)[· #frame.title]]),
    code(frame.code, size: 7.5pt), under),
  pad(top: -1.2mm, right: -1.2mm, bottom: -1.2mm, qr(frame)),
)

// What the top of the page has not said comes under the puzzle's title.
#let framed(frame, said) = block(width: 100%, height: 100%, inset: 4mm, radius: 3.5mm, stroke: 0.8pt, {
  let own = (if said.rule == none { frame.exercise.instruction }, frame.exercise.notes.filter(note => note not in said.notes))
  // A quarter of a page is too narrow for a rule beside the QR code.
  let (beside, below) = if data.per-page == 4 { ([], rule(..own, 10.5pt)) } else { (rule(..own, 10.5pt), []) }
  grid(
    rows: (auto, auto, 1fr), row-gutter: (if data.per-page == 4 and own != (none, ()) { 2mm } else { 0mm }, 2.5mm), columns: 100%,
    frame-head(frame, beside), below, layout(room => question(frame.exercise, room.width, room.height)),
  )
})

#let puzzles(frames, said) = grid(
  columns: (1fr,) * if data.per-page == 4 { 2 } else { 1 }, rows: (1fr,) * calc.min(data.per-page, 2), gutter: 4mm,
  ..frames.map(frame => framed(frame, said)),
)

#for sheet in data.pages {
  let said = (rule: sheet.rule, notes: sheet.notes)
  page(grid(
    columns: 100%, rows: (auto, auto, auto, 1fr), row-gutter: (1mm, 6mm, if sheet.rule == none { 0mm } else { 4.5mm }),
    masthead(data.title, sheet.version),
    grid(columns: (2fr, 1fr), column-gutter: 6mm, blank(data.words.name, sheet.name), blank(data.words.date, "")),
    rule(sheet.rule, sheet.notes, 13pt),
    block(height: 100%, puzzles(data.frames.at(sheet.of).slice(sheet.from, sheet.to), said)),
  ))
}

#let lines(texts, columns: 1, size: 10.5pt) = {
  let rows = calc.max(1, calc.ceil(texts.len() / columns))
  set text(size: size)
  set par(leading: 0.55em)
  // Measuring is slow, and no character is wider than 0.61 em.
  let one(line, width) = if line.clusters().len() * 0.61 * size < width { line } else { box(fitted(width, line)) }
  let column(some) = layout(room => some.map(line => one(line, room.width)).join("\n"))
  grid(columns: (1fr,) * columns, column-gutter: 4mm, ..texts.chunks(rows).map(column))
}

#let answer(frame) = {
  let (picture, lines: texts, ..) = frame.key
  let pair(picture, words) = grid(columns: (auto, 1fr), column-gutter: 4mm, picture, words)
  if picture.kind == "board" {
    if texts == () { draw(picture, 58mm) } else { pair(draw(picture, 52mm, cropped: true), lines(texts, size: 9pt)) }
  } else if picture.kind == "path" {
    pair(pad(left: 2mm, draw(picture, 44mm)), lines(texts, size: 9pt))
  } else {
    let aims = frame.exercise.targets.map(target => badge(target, 5mm))
    pair(stack(spacing: 2.5mm, draw(picture, 26mm), rack(aims, 3, 1.3mm)), lines(texts, columns: if data.key-columns == 1 and texts.len() > 9 { 3 } else { 1 }))
  }
}

#for key in data.keys {
  page(footer: imprint((data.words.key, key.version).filter(part => part != none).join(" · ")), {
    masthead(data.words.key + " · " + data.title, key.version)
    if key.names not in (none, "") { block(above: 2mm, caption(key.names)) }
    v(3mm)
    grid(
      columns: (1fr,) * data.key-columns, column-gutter: 7mm, inset: (y: 3.5mm), stroke: (top: 0.6pt),
      ..data.frames.at(key.number).map(frame => grid.cell(breakable: false,
        stack(spacing: 2.6mm, frame-head(frame, caption(frame.key.summary)), answer(frame)))),
    )
  })
}
