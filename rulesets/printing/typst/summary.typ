// Sets the party's `Summary` of summary.py.

#import "ink.typ": *
#import "looks.typ": border, looks
#import "panels.typ": lines-to-the-foot

// It is set in the largest of these at which it fits on a page. A party too large for any runs on.
#let sizes = (12pt, 11pt, 10pt, 9pt, 8pt, 7pt, 6.5pt)

#let tracker(row) = {
  let place-to-write = box(width: 3.2em, height: 1.1em, stroke: box-line, radius: 1pt, baseline: 0.2em)
  let marks = if row.boxes > 0 { boxes-in-fives(row.boxes, size: 0.85em) } else { place-to-write }
  let label = box[#text(fill: faded, row.label) #strong(row.text) #text(size: 0.85em, row.aside)]
  [#label~#marks]
}

#let member-cells(look, member, columns) = {
  let who = stack(
    spacing: 0.45em,
    display-text(look, 1.15em, breakable(member.name)),
    text(size: 0.85em, fill: faded, breakable(member.caption)),
  )
  let scores = member.scores.map(row => box[#text(fill: faded, row.label) #strong(row.text)])
  let trackers = member.trackers.map(row => box(tracker(row)))
  let lines = (scores, trackers).filter(line => line.len() > 0)
  let beneath = lines.map(line => line.join([#h(0.7em) ])).join(linebreak())
  (
    table.cell(rowspan: 2, breakable: false, who),
    ..member.cells.map(words => strong(breakable(words))),
    table.cell(colspan: columns, text(size: 0.9em, beneath)),
    table.hline(stroke: box-line),
  )
}

#let summary(party, notice: none) = {
  let look = looks.at(party.look)
  let headings = if party.headings.len() > 0 { party.headings } else { ("",) }
  let padded(member) = if party.headings.len() > 0 { member } else { member + (cells: ("",)) }
  let body = {
    notice
    [#display-text(look, 20pt, breakable(party.title)) #h(1fr) #display-text(look, 11pt, party.game)]
    table(
      columns: (1.3fr, ..(1fr,) * headings.len()),
      stroke: none,
      inset: (left: 0pt, right: 0.5em, y: 0.42em),
      table.header([], ..headings.map(text.with(fill: faded, size: 0.85em)), table.hline(stroke: 1pt + look.colour)),
      ..party.members.map(member => member-cells(look, padded(member), headings.len())).flatten(),
    )
  }
  page(flipped: true, background: border(look, flipped: true), context {
    let width = page.height - 2 * margin.x
    let height = page.width - margin.top - margin.bottom
    let size = size-that-fits(sizes, body, width, height)
    if size == none { text(size: 8pt, body) } else { block(height: 100%, text(size: size, body + lines-to-the-foot(0))) }
  })
}
