#let document-data = json(bytes(sys.inputs.document))
#let (red, gold, faded, rule) = (rgb("#922a1c"), rgb("#a77b22"), rgb("#5a4c3a"), rgb("#cbb993"))
#let body-fonts = ("Alegreya", "Amiri")

#set document(title: document-data.sheets.map(sheet => sheet.name).join(", ", default: "Kinroll"))
#set text(font: body-fonts, size: 10pt, number-type: "lining", ligatures: false)
#set par(leading: 0.45em, spacing: 0.7em)
#set page(
  paper: document-data.paper,
  margin: (x: 15mm, top: 15mm, bottom: 16mm),
  header: align(center, text(fill: red, weight: 700, document-data.mark)),
)

#let display(size, fill: black, words) = text(font: ("Grenze Gotisch", ..body-fonts), weight: 600, size: size, fill: fill, words)
// A word longer than its column would run off the page.
#let free(words) = words.replace(regex("\\S{28}"), found => found.text + "\u{200b}")
#let label-of(line) = [#text(fill: faded, free(line.at(0))) #text(size: 0.8em, fill: red, line.at(2))]
#let ruled(..cells) = table(stroke: (bottom: 0.4pt + rule, rest: none), inset: (x: 0pt, y: 0.33em), ..cells)
#let rows(lines) = for line in lines {
  let long = line.at(1).len() > 30
  block(width: 100%, spacing: 0pt, inset: (y: 0.33em), stroke: (bottom: 0.4pt + rule))[
    #label-of(line)#if long [#h(0.6em)] else [#h(1fr)]#free(line.at(1))
  ]
}

#let boxes(lines, shield) = grid(
  columns: (1fr,) * calc.min(lines.len(), 9), gutter: 4pt, align: center,
  ..lines.map(line => {
    let value = text(size: if shield { 17pt } else { 12pt }, weight: 700, line.at(1))
    let name = text(size: 0.82em, label-of(line))
    if shield {
      stack(spacing: 4pt, box(width: 34pt, height: 37pt, stroke: 1.2pt + gold, radius: (top: 1pt, bottom: 17pt), align(horizon + center, pad(bottom: 4pt, value))), name)
    } else {
      box(width: 100%, inset: 4pt, stroke: 0.5pt + rule, radius: 2pt, stack(spacing: 4pt, value, name))
    }
  }),
)

#let section(part) = {
  let (lines, style) = (part.lines, part.style)
  if part.title != "" {
    block(sticky: true, above: 1.2em, below: 4pt, grid(columns: (auto, 1fr), gutter: 6pt, align: horizon, display(1.3em, fill: red, part.title), line(length: 100%, stroke: 0.6pt + gold)))
  }
  if style in ("shields", "tiles") {
    boxes(lines, style == "shields")
  } else if style == "weapons" {
    ruled(columns: (2fr,) + (1fr,) * 4, ..("Weapon", "OCV", "DCV", "Parry", "Damage").map(text.with(fill: faded)), ..lines.map(line => line.at(1)))
  } else if style == "pairs" {
    ruled(
      columns: (1fr, 24pt, 24pt, 1fr), align: (left, center, center, right),
      ..lines.chunks(2).map(((a, b)) => (label-of(a), strong(a.at(1)), strong(b.at(1)), label-of(b))).flatten(),
    )
  } else if style == "columns" {
    let half = calc.ceil(lines.len() / 2)
    grid(columns: (1fr, 1fr), gutter: 10pt, rows(lines.slice(0, half)), rows(lines.slice(half)))
  } else if style == "items" {
    for item in part.items { block(width: 100%, spacing: 0pt, inset: (y: 0.33em), stroke: (bottom: 0.4pt + rule), free(item)) }
  } else if style in ("prose", "story") {
    for line in lines [#par[#text(weight: 700, free(line.at(0)))#h(0.5em)#free(line.at(1))]]
  } else {
    rows(lines)
  }
}

#if document-data.notice != "" { block(width: 100%, inset: 6pt, stroke: 0.6pt + red, document-data.notice) }
#for (number, sheet) in document-data.sheets.enumerate() {
  if number > 0 { pagebreak() }
  set text(size: sheet.size * 1pt)
  let title = stack(spacing: 10pt, display(28pt, free(sheet.name)), text(fill: faded, sheet.caption))
  if sheet.portrait.len() > 0 {
    grid(columns: (1fr, auto), gutter: 10pt, align: horizon, title, box(stroke: 1pt + gold, image(bytes(sheet.portrait), width: 26mm, height: 30mm, fit: "cover")))
  } else { align(center, title) }
  for part in sheet.top { section(part) }
  if sheet.left.len() + sheet.right.len() > 0 {
    v(4pt)
    grid(columns: (1fr, 1fr), gutter: 18pt, for part in sheet.left { section(part) }, for part in sheet.right { section(part) })
  }
  for part in sheet.bottom { section(part) }
}
