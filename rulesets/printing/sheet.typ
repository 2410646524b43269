// Sets character sheets. Its data is the `Document` of typesetting.py, with a `Page` of pages.py for each sheet.

#let document-data = json(bytes(sys.inputs.document))

#let red = rgb("#922a1c")
#let gold = rgb("#a77b22")
#let faded = rgb("#5a4c3a")
#let rule-colour = rgb("#cbb993")
#let body-fonts = ("Alegreya", "Amiri")

#let row-rule = 0.4pt + rule-colour
#let row-padding = 0.33em
#let most-boxes-across = 9
// A longer value follows its label, where a shorter one is set at the right.
#let longest-short-value = 30

#set document(title: document-data.title)
#set text(font: body-fonts, size: 10pt, number-type: "lining", ligatures: false)
#set par(leading: 0.45em, spacing: 0.7em)
#set page(
  paper: document-data.paper,
  margin: (x: 15mm, top: 15mm, bottom: 16mm),
  header: align(center, text(fill: red, weight: 700, document-data.mark)),
)

// Text

#let display-text(size, fill: black, words) = {
  text(font: ("Grenze Gotisch", ..body-fonts), weight: 600, size: size, fill: fill, words)
}

// Lets a very long word break, since it would otherwise run off the page.
#let breakable(words) = words.replace(regex("\\S{28}"), found => found.text + "\u{200b}")

#let label-of(line) = [#text(fill: faded, breakable(line.label)) #text(size: 0.8em, fill: red, line.aside)]

// Rows and boxes

#let ruled-row(body) = block(width: 100%, spacing: 0pt, inset: (y: row-padding), stroke: (bottom: row-rule), body)

#let ruled-table(..cells) = table(stroke: (bottom: row-rule, rest: none), inset: (x: 0pt, y: row-padding), ..cells)

#let box-label(line) = text(size: 0.82em, label-of(line))

#let shield(line) = {
  let value = text(size: 17pt, weight: 700, line.text)
  let outline = box(
    width: 34pt,
    height: 37pt,
    stroke: 1.2pt + gold,
    radius: (top: 1pt, bottom: 17pt),
    align(horizon + center, pad(bottom: 4pt, value)),
  )
  stack(spacing: 4pt, outline, box-label(line))
}

#let tile(line) = {
  let value = text(size: 12pt, weight: 700, line.text)
  box(width: 100%, inset: 4pt, stroke: 0.5pt + rule-colour, radius: 2pt, stack(spacing: 4pt, value, box-label(line)))
}

// The styles of section

#let box-grid(boxes) = {
  let across = calc.min(boxes.len(), most-boxes-across)
  grid(columns: (1fr,) * across, gutter: 4pt, align: center, ..boxes)
}

#let fact-rows(lines) = {
  for line in lines {
    let gap = if line.text.len() > longest-short-value { h(0.6em) } else { h(1fr) }
    ruled-row[#label-of(line)#gap#breakable(line.text)]
  }
}

#let fact-columns(lines) = {
  let half = calc.ceil(lines.len() / 2)
  grid(columns: (1fr, 1fr), gutter: 10pt, fact-rows(lines.slice(0, half)), fact-rows(lines.slice(half)))
}

// Each weapon is five lines, one for each column.
#let weapon-table(lines) = {
  let headings = ("Weapon", "OCV", "DCV", "Parry", "Damage").map(text.with(fill: faded))
  let cells = lines.map(line => line.text)
  ruled-table(columns: (2fr, 1fr, 1fr, 1fr, 1fr), ..headings, ..cells)
}

// Each two lines face each other, with their values in the middle.
#let pair-table(lines) = {
  let cells = ()
  for (first, second) in lines.chunks(2) {
    cells += (label-of(first), strong(first.text), strong(second.text), label-of(second))
  }
  ruled-table(columns: (1fr, 24pt, 24pt, 1fr), align: (left, center, center, right), ..cells)
}

#let item-rows(items) = {
  for item in items {
    ruled-row(breakable(item))
  }
}

#let paragraphs(lines) = {
  for line in lines {
    par[#text(weight: 700, breakable(line.label))#h(0.5em)#breakable(line.text)]
  }
}

// Sections

#let section-title(title) = {
  let words = display-text(1.3em, fill: red, title)
  let rule = line(length: 100%, stroke: 0.6pt + gold)
  block(sticky: true, above: 1.2em, below: 4pt, grid(columns: (auto, 1fr), gutter: 6pt, align: horizon, words, rule))
}

#let section-body(section) = {
  if section.style == "shields" {
    box-grid(section.lines.map(shield))
  } else if section.style == "tiles" {
    box-grid(section.lines.map(tile))
  } else if section.style == "weapons" {
    weapon-table(section.lines)
  } else if section.style == "pairs" {
    pair-table(section.lines)
  } else if section.style == "columns" {
    fact-columns(section.lines)
  } else if section.style == "items" {
    item-rows(section.items)
  } else if section.style in ("prose", "story") {
    paragraphs(section.lines)
  } else {
    fact-rows(section.lines)
  }
}

#let stacked(sections) = {
  for section in sections {
    if section.title != "" {
      section-title(section.title)
    }
    section-body(section)
  }
}

// Sheets

#let sheet-head(sheet) = {
  let title = stack(spacing: 10pt, display-text(28pt, breakable(sheet.name)), text(fill: faded, sheet.caption))
  if sheet.portrait.len() > 0 {
    let portrait = image(bytes(sheet.portrait), width: 26mm, height: 30mm, fit: "cover")
    grid(columns: (1fr, auto), gutter: 10pt, align: horizon, title, box(stroke: 1pt + gold, portrait))
  } else {
    align(center, title)
  }
}

#let whole-sheet(sheet) = {
  set text(size: sheet.size * 1pt)
  sheet-head(sheet)
  stacked(sheet.top)
  if sheet.left.len() + sheet.right.len() > 0 {
    v(4pt)
    grid(columns: (1fr, 1fr), gutter: 18pt, stacked(sheet.left), stacked(sheet.right))
  }
  stacked(sheet.bottom)
}

#if document-data.notice != "" {
  block(width: 100%, inset: 6pt, stroke: 0.6pt + red, document-data.notice)
}
#for (position, sheet) in document-data.sheets.enumerate() {
  if position > 0 {
    pagebreak()
  }
  whole-sheet(sheet)
}
