// Sets a `PrintedPanel` of panels.py.

#import "ink.typ": *

#let row-padding = 0.42em
// A line to write on is as high as handwriting needs, whatever the size of the type.
#let spare-height = 6.4mm
#let most-across = 9
// A longer value follows its label, where a shorter one is set at the right.
#let longest-short-value = 30

#let label-of(row) = {
  text(fill: faded, breakable(row.label))
  if row.aside != "" [ #text(size: 0.82em, weight: 700, row.aside)]
}

#let ruled(body, padding: row-padding) = {
  block(width: 100%, spacing: 0pt, inset: (y: padding), stroke: (bottom: hairline), body)
}

#let ruled-table(..cells) = table(stroke: (bottom: hairline, rest: none), inset: (x: 0pt, y: row-padding), ..cells)

#let boxes-after(body, boxes) = if boxes == 0 { body } else {
  grid(columns: (1fr, auto), gutter: 0.5em, align: horizon, body, range(boxes).map(_ => small-box(size: 0.9em)).join(h(1.5pt)))
}

#let spare-lines(count, boxes: 0) = for _ in range(count) {
  block(width: 100%, height: spare-height, spacing: 0pt, stroke: (bottom: hairline), align(horizon, boxes-after([], boxes)))
}

// Rules whatever is left of a column.
#let lines-to-the-foot(boxes) = block(height: 1fr, spacing: 0pt, layout(room => {
  spare-lines(int(room.height / spare-height), boxes: boxes)
}))

// Rows

#let fact-row(row, ticks) = {
  let tick = if ticks [#h(0.45em)#small-box(size: 0.7em)]
  let is-long = row.text.len() > longest-short-value
  let value = if is-long { breakable(row.text) } else { strong(row.text) }
  ruled[#label-of(row)#h(0.6em)#if not is-long { h(1fr) }#value#tick]
}

#let boxes-row(row) = ruled(padding: 0.33em, grid(
  columns: (auto, 1fr),
  align: (horizon + left, horizon + left),
  box(width: 9.6em, inset: (right: 0.7em))[#label-of(row)#h(1fr)#strong(row.text)],
  boxes-in-fives(row.boxes, size: 1.12em),
))

#let running-row(row) = ruled({
  let cell = rect(width: 100%, height: spare-height, stroke: box-line, radius: 1pt)
  [#label-of(row)#h(1fr)#strong(row.text)]
  block(above: 0.4em, layout(room => {
    let count = int(room.width / 11mm)
    grid(columns: (1fr,) * count, gutter: 2pt, ..(cell,) * count)
  }))
})

#let slots-row(row) = ruled({
  let slot(words) = {
    let body = if words == "" { h(3.2em) } else { breakable(words) }
    box(stroke: hairline, radius: 2pt, inset: (x: 0.35em, y: 0.38em))[#small-box(size: 0.7em)#h(0.3em)#body]
  }
  grid(
    columns: (7.4em, 1fr),
    align: horizon,
    label-of(row),
    par(leading: 0.25em, row.slots.map(slot).join([ ])),
  )
}, padding: 0.25em)

#let rows(rows, ticks) = for row in rows {
  if row.boxes > 0 {
    boxes-row(row)
  } else if row.running {
    running-row(row)
  } else if row.slots.len() > 0 {
    slots-row(row)
  } else {
    fact-row(row, ticks)
  }
}

// Styles

#let in-a-grid(cells) = {
  let lines = calc.ceil(cells.len() / most-across)
  let across = calc.ceil(cells.len() / lines)
  block(spacing: 5pt, grid(columns: (1fr,) * across, gutter: 4pt, align: center, ..cells))
}

#let shield(look, row) = {
  let size = if row.text.len() > 3 { 11pt } else { 17pt }
  let framed = box({
    look.frame
    place(center + horizon, text(size: size, weight: 700, row.text))
  })
  stack(spacing: 4pt, framed, text(size: 0.88em, label-of(row)))
}

#let tile(row) = {
  let value = box(height: 13pt, align(horizon, text(size: 12.5pt, weight: 700, row.text)))
  box(width: 100%, inset: (y: 4pt), stroke: box-line, radius: 2pt, stack(
    spacing: 3pt,
    value,
    text(size: 0.78em, label-of(row)),
  ))
}

// Each weapon is five rows, one for each column.
#let weapon-table(weapons) = {
  let headings = ("Weapon", "OCV", "DCV", "Parry", "Damage").map(text.with(fill: faded, size: 0.85em))
  let cells = weapons.map(row => strong(row.text))
  block(spacing: 0pt, ruled-table(columns: (2.2fr, 1fr, 1fr, 1fr, 1.2fr), align: (left, ..(center,) * 4), ..headings, ..cells))
}

// Each two rows face each other, with their values in the middle.
#let pair-table(pairs, ticks) = {
  let tick = if ticks { small-box(size: 0.7em) }
  let cells = ()
  for (first, second) in pairs.chunks(2, exact: true) {
    cells += ([#tick#h(0.3em)#label-of(first)], strong(first.text), strong(second.text), [#label-of(second)#h(0.3em)#tick])
  }
  block(spacing: 0pt, ruled-table(columns: (1fr, 1.5em, 1.5em, 1fr), align: (left, center, center, right), ..cells))
}

#let paragraphs(entries) = for row in entries {
  ruled[#strong(breakable(row.label))#h(0.5em)#breakable(row.text)]
}

#let contents(look, panel) = {
  if panel.style == "weapons" {
    weapon-table(panel.rows)
  } else if panel.rows.len() == 0 {
    none
  } else if panel.style in ("shields", "tiles") {
    let is-tracked(row) = row.boxes > 0 or row.running
    let cells = panel.rows.filter(row => not is-tracked(row)).map(if panel.style == "tiles" { tile } else { shield.with(look) })
    if cells.len() > 0 { in-a-grid(cells) }
    rows(panel.rows.filter(is-tracked), panel.ticks)
  } else if panel.style == "pairs" {
    pair-table(panel.rows, panel.ticks)
  } else if panel.style == "columns" {
    let halves = panel.rows.chunks(calc.ceil(panel.rows.len() / 2))
    block(spacing: 0pt, grid(columns: (1fr, 1fr), gutter: 10pt, ..halves.map(half => rows(half, panel.ticks))))
  } else if panel.style in ("prose", "story") {
    paragraphs(panel.rows)
  } else {
    rows(panel.rows, panel.ticks)
  }
}

#let heading-of(look, title) = block(sticky: true, above: 1.15em, below: 0.4em, grid(
  columns: (auto, 1fr),
  gutter: 6pt,
  align: horizon,
  display-text(look, 1.2em, title),
  layout(room => block(width: room.width, height: 0pt, align(top, (look.rule)(calc.max(room.width, 10pt))))),
))

#let panel(look, panel) = {
  if panel.title != "" {
    heading-of(look, panel.title)
  }
  let note = if panel.note != "" { block(above: 0.5em, below: 0.3em, text(size: 0.82em, fill: faded, panel.note)) }
  // Below them, it would part the lines that are filled from those that are spare.
  if panel.spare > 0 { note }
  contents(look, panel)
  for item in panel.items {
    ruled(boxes-after(breakable(item), panel.boxes))
  }
  if panel.spare == 0 { note }
  spare-lines(panel.spare, boxes: panel.boxes)
}
