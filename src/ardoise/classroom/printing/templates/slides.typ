// 16:9 slides, chalk on slate, to be read from the back row.
#import "pieces.typ": *

#let look = on-slate
#show: common.with(data.title, data.lang)
#set text(fill: look.ink, size: 22pt)
#set page(width: 256mm, height: 144mm, margin: (x: 13mm, y: 9mm), fill: rgb("#26363c"),
  background: rect(width: 100%, height: 100%, stroke: 5mm + look.tray))

#let SIZE = 104mm
#let small(body) = caption(body, size: 18pt, look: look)
#let titled(title, body) = stack(spacing: 4mm, small(title), body)
#let beside(picture, ..words) = grid(columns: (auto, 1fr), column-gutter: 11mm, align: horizon, picture,
  layout(room => squeezed(SIZE, block(width: room.width, stack(spacing: 8mm, ..words)))))

#let slide(frame, heading, body) = page(foreground: place(top + right, dx: -4mm, dy: 4mm, qr(frame)), grid(
  columns: 100%, rows: (10mm, 1fr, 5mm), row-gutter: 2mm, align: (horizon, horizon, bottom),
  layout(room => fitted(room.width - 16mm, text(size: 26pt)[*#frame.label* #h(4mm) #text(fill: look.soft, heading)])),
  grid.cell(align: horizon, body), align(right, text(fill: look.soft, code(frame.code, size: 10pt))),
))

#let pieces(tiles) = {
  let columns = calc.max(tiles.columns, calc.ceil(calc.sqrt((tiles.faces.len() - tiles.marked.len()) * 2.2)))
  let size = 112mm / (columns * 1.16)
  rack(loose(tiles, size, look: look), columns, size * 0.16)
}

// Several racks need captions, and leave no room for the notes.
#let question(exercise) = {
  let (targets, prompts, racks, notes, ..) = exercise
  let parts = racks.map(tiles => if racks.len() > 1 { titled(tiles.caption, pieces(tiles)) } else { pieces(tiles) })
  if targets != () {
    let (columns, height) = if targets.len() == 1 { (1, 36mm) } else if targets.len() in (2, 4) { (2, 22mm) } else { (3, 21mm) }
    parts.push(titled(exercise.aim, rack(targets.map(target => badge(target, height, look: look + (ink: look.lit))), columns, 4mm)))
  }
  if prompts != () {
    let numbers = prompts.map(prompt => str(prompt.number))
    parts.push(text(size: 44pt, weight: "bold", fill: look.lit)[#numbers.slice(0, calc.min(3, numbers.len())).join(", ") … #numbers.last()])
  }
  parts.push(text(size: 24pt, exercise.instruction))
  if notes != () and racks.len() < 2 { parts.push(text(size: 16pt, fill: look.soft, notes.join(" "))) }
  beside(draw(exercise.picture, SIZE, look: look), ..parts)
}

#let solutions(frame, ways) = {
  let (summary, picture, lines, ..) = frame.key
  if ways != () {
    let few = ways.len() <= 3 and frame.exercise.prompts == ()
    let one(way) = stack(spacing: if few { 6mm } else { 2.5mm },
      draw(way.picture, if few { 66mm } else if ways.any(way => "\n" in way.text) { 30mm } else { 37mm }, look: look),
      fitted(64mm, text(size: if few { 30pt } else { 23pt }, weight: "bold", way.text)))
    align(center, stack(spacing: if few { 9mm } else { 5mm },
      grid(columns: (76mm,) * calc.min(3, ways.len()), row-gutter: 5mm, ..ways.map(one)), small(summary)))
  } else if lines == () {
    if picture.kind == "board" { beside(draw(picture, SIZE, look: look), summary) } else { align(center, summary) }
  } else {
    let halves = grid(columns: (1fr, 1fr), ..lines.chunks(7).map(some => stack(spacing: 6mm, ..some)))
    beside(draw(picture, SIZE, look: look), small(summary),
      ..if picture.kind == "path" { (halves,) } else { lines.map(line => text(size: 26pt, line)) })
  }
}

#page(align(center + horizon, stack(spacing: 10mm,
  rack((8, 5, 3).map(digit => die(digit, 20mm, lit: digit == 5, look: look)), 3, 4mm),
  text(size: 46pt, weight: "bold", data.title), small(data.words.count))))

#for one in data.pages {
  let frame = data.frames.at(one.frame)
  if one.ways == none { slide(frame, frame.title, question(frame.exercise)) } else {
    slide(frame, frame.title + " · " + data.words.key, solutions(frame, one.ways))
  }
}
