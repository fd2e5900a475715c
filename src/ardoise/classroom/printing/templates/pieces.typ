// The pieces that sheets, kits and slides are drawn with. Each takes its size, and a look.

#let data = json(bytes(sys.inputs.data))

// On paper, all that matters is drawn in black: greys and tints may vanish in a photocopier.
#let on-paper = (
  ink: black, soft: luma(70), line: black, tray: luma(238), rim: black, die: white, edge: black, pip: black,
  lit: black, lit-pip: white, board: white,
)
#let on-slate = (
  ink: rgb("#f4f1e8"), soft: rgb("#bccacc"), line: rgb("#8797a1"), tray: rgb("#c8955a"), rim: rgb("#8f6233"),
  die: rgb("#fffaf0"), edge: rgb("#8f6233"), pip: rgb("#22303a"), lit: rgb("#ffc94d"), lit-pip: rgb("#22303a"),
  board: rgb("#1c292e"),
)

#let common(title, lang, body) = {
  set document(title: title, date: none)
  // No fallback: the other fonts have Devanagari letters, but do not join them, which misspells a name.
  // Libertinus draws signs so small that + and ÷ look alike.
  set text(font: ((name: "Libertinus Serif", covers: regex("[^+−×÷=<>]")), "DejaVu Sans Mono"), fallback: false)
  set text(lang: lang, size: 12pt, hyphenate: false)
  set par(spacing: 0pt, leading: 0.5em)
  set block(spacing: 0pt)
  body
}

#let dotted = (paint: black, thickness: 0.7pt, dash: "dotted")
#let code(body, size: 8pt) = text(font: "DejaVu Sans Mono", size: size, body)
// At 0.42 mm a module, a phone still reads a photocopy.
#let qr(frame, module: 0.42mm) = image(bytes(frame.qr.svg), format: "svg", width: frame.qr.side * module)
#let caption(body, size: 10pt, look: on-paper) = text(size: size, style: "italic", fill: look.soft, body)

// Shrinks what would not fit on one line.
#let fitted(width, body) = context {
  let wanted = measure(body).width
  if wanted > width { scale(width / wanted * 100%, reflow: true, box(width: wanted + 1pt, body)) } else { body }
}

// The same, for what would be too tall.
#let squeezed(height, body) = context scale(calc.min(1, height / measure(body).height) * 100%, reflow: true, body)

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

// `loose` underlines a 6 or a 9, which read alike on a piece that can be turned.
#let face(body, size, fill: black, loose: false) = {
  let body = str(body)
  let shown = if loose and body in ("6", "9") { underline(stroke: size / 16, offset: size / 9, body) } else { body }
  text(size: size, weight: "bold", fill: fill, top-edge: 0.62em, shown)
}

#let die(body, size, lit: false, look: on-paper) = box(
  width: size, height: size, radius: size / 5.5, stroke: 0.5pt + size / 55 + look.edge,
  fill: if lit { look.lit } else { look.die },
  align(center + horizon, face(body, size * 0.74, fill: if lit { look.lit-pip } else { look.pip })),
)

// A sign that must be laid. In the box it is coloured; here it is ringed.
#let ringed(body, size, look: on-paper) = box(width: size, height: size, radius: 50%, stroke: size / 13 + look.ink,
  align(center + horizon, face(body, size * 0.8, fill: look.ink)))

// Dice in a tray `size` wide.
#let tray-height(picture, size) = size * (0.06 + 0.94 * calc.ceil(picture.faces.len() / picture.columns) / picture.columns)
#let tray(picture, size, look: on-paper) = {
  let columns = picture.columns
  let (step, side) = (size * 0.94 / columns, size * 0.824 / columns)
  let rim = size * 0.03 + (step - side) / 2
  box(width: size, height: tray-height(picture, size), radius: size / 14, fill: look.tray, stroke: 0.6pt + size / 130 + look.rim, {
    for (cell, digit) in picture.faces.enumerate() {
      at(rim + calc.rem(cell, columns) * step, rim + calc.quo(cell, columns) * step,
        die(digit, side, lit: cell in picture.lit, look: look))
    }
  })
}

// The dice along their path, with a slot for each sign. The last slot holds the = that leads to the goal.
#let trail(picture, size, look: on-paper) = {
  let (faces: dice, path: spiral, columns, ..) = picture
  let last = spiral.len() - 1
  let (side, slot) = (size * 0.155, size * 0.104)
  let step = (size - side) / (columns - 1)
  let middle(cell) = (side / 2 + calc.rem(cell, columns) * step, side / 2 + calc.quo(cell, columns) * step)
  let signs = picture.signs.clusters()
  box(width: size, height: size, {
    let pen = (paint: look.ink, thickness: size / 45, join: "round")
    // Given signs show the way themselves, and the line would turn a − into a ÷.
    if picture.given == () {
      at(0pt, 0pt, curve(stroke: pen, curve.move(middle(spiral.first())), ..spiral.slice(1).map(cell => curve.line(middle(cell)))))
    }
    for (number, cell) in spiral.enumerate() {
      let (x, y) = middle(cell)
      at(x - side / 2, y - side / 2, die(dice.at(cell), side, lit: number == last, look: look))
      if number == last { break }
      let (next-x, next-y) = middle(spiral.at(number + 1))
      let sign = if number == last - 1 { "=" } else { signs.at(number, default: none) }
      // Where signs are given, only the gaps are ringed.
      let ring = if picture.given == () { 0.4pt + size / 400 + look.ink } else if (
        number not in picture.given and sign != "=") { 0.5pt + size / 150 + look.ink }
      at((x + next-x - slot) / 2, (y + next-y - slot) / 2, box(
        width: slot, height: slot, radius: 50%, fill: if ring != none { look.board }, stroke: ring,
        if sign != none { align(center + horizon, face(sign, slot * 1.05, fill: look.ink)) },
      ))
    }
    // An arrow shows where to start.
    let tip = size / 30
    at(-tip * 1.25, side / 2, polygon(fill: look.ink, (0pt, -tip * 0.8), (tip, 0pt), (0pt, tip * 0.8)))
  })
}

// A special square has a star, in a corner so that there is room to write, and a heavy frame.
#let starred(size, look) = {
  let points = range(10).map(n => {
    let reach = size * if calc.even(n) { 0.17 } else { 0.07 }
    (reach * calc.sin(n * 36deg), -reach * calc.cos(n * 36deg))
  })
  box(width: size, height: size, stroke: 1.2pt + size / 20 + look.ink,
    at(size * 0.24, size * 0.26, polygon(fill: look.ink, ..points)))
}

// A square grid. Each of `laid` has a cell, a face, and a small note for its corner.
#let board(side, size, laid: (), squares: (), columns: none, rows: none, look: on-paper) = {
  let step = size / side
  let (columns, rows) = (if columns == none { side } else { columns }, if rows == none { side } else { rows })
  let corner(cell) = (calc.rem(cell, side) * step, calc.quo(cell, side) * step)
  box(width: columns * step, height: rows * step, fill: look.board, stroke: 1.6pt + look.line, {
    for n in range(1, columns) { at(n * step, 0pt, line(angle: 90deg, length: rows * step, stroke: 0.9pt + look.line)) }
    for n in range(1, rows) { at(0pt, n * step, line(length: columns * step, stroke: 0.9pt + look.line)) }
    for cell in squares { at(..corner(cell), starred(step, look)) }
    for tile in laid {
      let ground = if look == on-paper { none } else { look.die }
      at(..corner(tile.cell), box(width: step, height: step, inset: step / 25, box(
        width: 100%, height: 100%, fill: ground, radius: step / 8, {
          place(center + horizon, face(tile.face, step * if side > 7 { 0.78 } else { 0.62 }, fill: look.pip))
          if tile.note != "" { place(top + left, dx: step / 25, dy: step / 25, text(size: step * 0.27, fill: look.pip, tile.note)) }
        },
      )))
    }
  })
}

// Any picture but a rack. A `cropped` board shows only the part that holds tiles.
#let draw(picture, size, cropped: false, look: on-paper) = if picture.kind == "board" {
  let laid = picture.faces.enumerate().filter(((_, face)) => face != "")
    .map(((cell, face)) => (cell: cell, face: face, note: picture.notes.at(str(cell), default: "")))
  let reach(along) = if cropped { calc.max(0, ..laid.map(tile => along(tile.cell, picture.columns))) + 1 }
  board(picture.columns, size, laid: laid, squares: if cropped { () } else { picture.marked },
    columns: reach(calc.rem), rows: reach(calc.quo), look: look)
} else if picture.kind == "path" { trail(picture, size, look: look) } else { tray(picture, size, look: look) }

// The pieces of a rack.
#let loose(picture, size, look: on-paper) = picture.faces.enumerate().map(((cell, face)) => {
  if cell in picture.marked { ringed(face, size, look: look) } else { die(face, size, look: look) }
})

// Pieces in rows of `columns`.
#let rack(pieces, columns, gap) = grid(columns: calc.min(columns, calc.max(1, pieces.len())), gutter: gap, ..pieces)

// The number to reach, on a little slate.
#let badge(number, height, look: on-paper) = box(
  height: height, width: height * 1.55, radius: height / 6, stroke: height / 16 + look.ink,
  align(center + horizon, face(number, height * 0.76, fill: look.ink)),
)

// The app's snail, in outline.
#let snail(width) = image(width: width, format: "svg", bytes(```
  <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 4 120 96" fill="#fff" stroke="#000" stroke-width="4" stroke-linecap="round">
    <path d="M88 46q0-14-5-24M98 46q1-13 6-22" fill="none"/><path d="M3 93q14-5 24-17h50V55a16 16 0 0132 0v20q0 21-22 21H5q-4-1-2-3z"/>
    <circle cx="82" cy="18" r="9"/><circle cx="105" cy="20" r="9"/><circle cx="83" cy="18" r="2"/><circle cx="106" cy="20" r="2"/>
    <circle cx="47" cy="54" r="31"/>
    <path d="M86 61q7 6 14 0M47 54a4 4 0 018 0a9 9 0 01-18 0a13.5 13.5 0 0127 0a18.5 18.5 0 01-37 0q0-9 6-15" fill="none"/>
  </svg>```.text))

// The foot of a printed page.
#let imprint(left) = context {
  set text(size: 8.5pt, fill: on-paper.soft)
  grid(columns: (1fr, auto), column-gutter: 4mm, left, [Ardoise])
}
#let sheet-of(paper) = if paper == "letter" { "us-letter" } else { "a4" }
