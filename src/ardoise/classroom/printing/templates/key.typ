// The teacher's key, on a page of its own.
#import "pieces.typ": *

#show: common.with(data.title, data.lang)
#set page(paper: sheet-of(data.paper), margin: (x: 25mm, y: 22mm), footer: imprint[])

#block(width: 100%, radius: 6mm, stroke: 2.4pt, inset: 9mm, align(center, stack(
  snail(20mm), 5mm, text(size: 16pt, data.heading), 5mm, fitted(135mm, text(size: 28pt, weight: "bold", data.title)),
  6mm, image(bytes(data.qr.svg), format: "svg", width: 48mm),
  5mm, box(radius: 2.5mm, stroke: 1pt, inset: 4mm, fitted(130mm, strong(code(data.code, size: 19pt)))),
  4mm, fitted(135mm, code(data.address, size: 10pt)),
)))
#v(10mm)
#pad(x: 6mm, stack(spacing: 6mm, ..data.pages.first().map(words => text(size: 13pt, words))))
