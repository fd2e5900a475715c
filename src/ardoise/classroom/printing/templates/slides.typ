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

#let slide(card, heading, body) = page(grid(
  columns: 100%, rows: (10mm, 1fr, 5mm), row-gutter: 2mm, align: (horizon, horizon, bottom),
  layout(room => fitted(room.width, text(size: 26pt)[*#card.label* #h(4mm) #text(fill: look.soft, heading)])),
  grid.cell(align: horizon, body), align(right, text(fill: look.soft, code(card.code, size: 10pt))),
))

#let pieces(tiles, signs: (), columns: 8) = {
  let columns = calc.max(columns, calc.ceil(calc.sqrt(tiles.len() * 2.2)))
  let size = 112mm / (columns * 1.16)
  rack(tiles.map(tile => die(tile, size, look: look)) + signs.map(sign => ringed(sign, size, look: look)), columns, size * 0.16)
}

#let question(card) = {
  let rule = (text(size: 24pt, card.rule),) + if card.notes != () { (text(size: 16pt, fill: look.soft, card.notes.join(" ")),) }
  if card.kind == "hunt" {
    let count = card.targets.len()
    let (columns, height) = if count == 1 { (1, 36mm) } else if count in (2, 4) { (2, 22mm) } else { (3, 21mm) }
    let badges = card.targets.map(target => badge(target, height, look: look + (ink: look.lit)))
    beside(tray(card.tray, SIZE, look: look), titled(card.aim, rack(badges, columns, 4mm)), ..rule)
  } else if card.kind == "suite" {
    let (first, last) = (card.steps.first().number, card.steps.last().number)
    beside(tray(card.tray, SIZE, lit: (0,), look: look),
      text(size: 44pt, weight: "bold", fill: look.lit)[#first, #(first + 1), #(first + 2) … #last], ..rule)
  } else if card.kind == "escargot" {
    beside(snail(card.tray, card.spiral, SIZE, look: look), ..rule)
  } else if card.kind == "echec" {
    beside(board(card.side, SIZE, squares: card.squares, look: look), pieces(card.tiles, signs: card.signs, columns: 7), ..rule)
  } else {
    beside(board(card.side, SIZE, laid: card.given, look: look),
      titled(card.rack, pieces(card.hand)), titled(card.later, pieces(card.bag, columns: 12)), rule.first())
  }
}

#let solutions(card, answers) = if card.kind == "echec" {
  beside(board(card.side, SIZE, laid: card.laid, squares: card.squares, look: look), small(card.summary),
    ..card.lines.map(line => text(size: 26pt, line)))
} else if card.kind == "cogitus" {
  beside(board(card.side, SIZE, laid: card.laid, look: look), card.summary)
} else if answers == () {
  align(center, card.summary)
} else if card.kind == "escargot" {
  let halves = answers.first().steps.chunks(7).map(steps => stack(spacing: 6mm, ..steps))
  beside(snail(card.tray, card.spiral, SIZE, signs: answers.first().signs, look: look), small(card.summary),
    grid(columns: (1fr, 1fr), ..halves))
} else {
  let few = answers.len() <= 3 and card.kind != "suite"
  let one(answer) = stack(spacing: if few { 6mm } else { 2.5mm },
    tray(card.tray, if few { 66mm } else { 37mm }, lit: answer.cells, look: look),
    fitted(64mm, text(size: if few { 30pt } else { 23pt }, weight: "bold", answer.equation)))
  align(center, stack(spacing: if few { 9mm } else { 5mm },
    grid(columns: (76mm,) * calc.min(3, answers.len()), row-gutter: 5mm, ..answers.map(one)), small(card.summary)))
}

#page(align(center + horizon, stack(spacing: 10mm,
  rack((8, 5, 3).map(digit => die(digit, 20mm, lit: digit == 5, look: look)), 3, 4mm),
  text(size: 46pt, weight: "bold", data.title), small(data.words.count))))

#for one in data.pages {
  let card = data.cards.at(one.card)
  if one.answers == none { slide(card, card.title, question(card)) } else {
    slide(card, card.title + " · " + data.words.key, solutions(card, one.answers))
  }
}
