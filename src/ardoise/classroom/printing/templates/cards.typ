// The pupils' cards, eight to a page and the same size on both papers.
#import "pieces.typ": *

#show: common.with(data.title, data.lang)
#set page(paper: sheet-of(data.paper), margin: (x: 11mm, top: 12mm, bottom: 18mm), footer-descent: 4mm,
  footer: imprint[#data.title · #data.heading. #data.advice])

#let (WIDTH, HEIGHT) = (94mm, 62mm)
#let QR = 29mm

// One line if it stays large enough for a child, and else two.
#let name(body, width, height) = context box(width: width, height: height, align(horizon, {
  let large = text(size: 26pt, weight: "bold", body)
  if body == "" { place(bottom, line(length: 100%, stroke: (dash: "dotted"))) }
  else if measure(large).width < width * 1.6 or not body.contains(regex("[ -]")) { fitted(width, large) }
  else { squeezed(height, block(width: width, par(leading: 0.3em, text(size: 15pt, weight: "bold", body)))) }
}))

#let card(pupil) = box(width: WIDTH, height: HEIGHT, inset: 3mm, box(
  width: 100%, height: 100%, radius: 4mm, stroke: 1.6pt, inset: (x: 3.5mm, y: 3mm), {
    let left = WIDTH - 13mm - QR - 1.5mm
    place(top + right, dx: 1mm, dy: -0.5mm, image(bytes(pupil.qr.svg), format: "svg", width: QR))
    stack(
      grid(columns: (11mm, 1fr), align: horizon, snail(9.5mm),
        fitted(left - 11mm, text(size: 10.5pt, (data.title, pupil.year).filter(part => part not in (none, "")).join(" · ")))),
      1.5mm, name(pupil.name, left, 18mm),
      1.8mm, box(width: 100%, height: 9mm, radius: 2mm, stroke: 0.8pt, inset: (x: 2mm),
        align(center + horizon, fitted(WIDTH - 18mm, strong(code(pupil.code, size: 15pt))))),
      2mm, text(size: 8.5pt, data.family),
    )
    place(bottom, grid(columns: (1fr, auto), align: bottom,
      fitted(WIDTH - 20mm, code(data.address, size: 7pt)), text(size: 7pt, str(pupil.number))))
  },
))

#for cards in data.pages {
  page(align(center, grid(columns: 2, align: left,
    ..cards.map(pupil => grid.cell(stroke: (thickness: 0.6pt, dash: "dashed"), card(pupil))))))
}
