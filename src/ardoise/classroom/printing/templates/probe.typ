// Draws one text, to learn whether the fonts have its characters.
#import "pieces.typ": *
#show: common.with("probe", "en")
#set document(date: datetime(year: 2000, month: 1, day: 1)) // PDF/A wants one
#data.text *#data.text*
