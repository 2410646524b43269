// Its data is the `Document` of typesetting.py.

#import "book.typ": book, poster
#import "ink.typ": body-fonts, margin
#import "looks.typ": looks
#import "sheet.typ": side
#import "summary.typ": summary

#let data = json(bytes(sys.inputs.document))

#set document(title: data.title)
#set text(font: body-fonts, size: 10pt, number-type: "lining", ligatures: false)
#set par(leading: 0.45em, spacing: 0.6em)
#set page(
  paper: data.paper,
  margin: margin,
  header: align(center, text(size: 9pt, weight: 700, data.mark)),
  header-ascent: 1.5mm,
)

#let notice = if data.notice != "" { block(width: 100%, inset: 6pt, stroke: 0.6pt, text(size: 9pt, data.notice)) }

#if data.book != none { book(data.book, looks.at(data.look), notice: notice) }

#if data.poster != none { poster(data.poster, looks.at(data.look), notice: if data.book == none { notice }) }

#for (position, sheet) in data.sheets.enumerate() {
  side(sheet, notice: if position == 0 and data.book == none { notice })
}

#if data.summary != none {
  summary(data.summary, notice: notice)
}

#if data.as_picture {
  page(width: auto, height: auto, margin: 0pt, header: none, image(bytes(data.drawing), format: "svg", width: 6in))
} else if data.drawing != "" {
  let drawing = image(bytes(data.drawing), format: "svg", width: 100%, height: 100%, fit: "contain")
  grid(rows: (auto, 1fr), notice, drawing)
}
