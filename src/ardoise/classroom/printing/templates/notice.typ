// The notice on data, for families.
#import "pieces.typ": *

#show: common.with(data.title, data.lang)
#set page(paper: sheet-of(data.paper), margin: (x: 18mm, top: 17mm, bottom: 18mm), footer-descent: 5mm, footer: imprint[])

#let topic((title, sentences)) = (text(size: 13pt, strong(title)), stack(spacing: 3.2mm, ..sentences))

#layout(room => squeezed(room.height, block(width: room.width, stack(
  spacing: 5mm,
  text(size: 26pt, weight: "bold", data.title),
  fitted(room.width, text(size: 15pt, data.class)),
  data.opening,
  grid(columns: (40mm, 1fr), inset: (y: 3.8mm, right: 3mm), stroke: (y: 0.6pt), ..data.topics.map(topic).flatten()),
  grid(columns: (auto, 1fr), column-gutter: 2mm, rows: 8mm, align: bottom, strong(data.contact), line(length: 100%, stroke: dotted)),
))))
