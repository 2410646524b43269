// Sets a family tree and a chronicle: the `Poster` and the `Book` of books.py.

#import "ink.typ": *
#import "looks.typ": border, diamond

// The length of one of a drawing's pixels, at the least at which its names can be read and at the most that looks well.
#let least-pixel = 0.5pt
#let readable-pixel = 0.6pt
#let largest-pixel = 1.9pt
#let overlap = 10mm
#let most-tiles = 36

#let flourish(look, width) = align(center, box(width: width, grid(
  columns: (1fr, auto, 1fr),
  gutter: 6pt,
  align: horizon,
  line(length: 100%, stroke: 0.6pt + look.colour), diamond(6pt, look.colour), line(length: 100%, stroke: 0.6pt + look.colour),
)))

#let drawn(tree, pixel) = image(bytes(tree.svg), format: "svg", width: tree.width * pixel, height: tree.height * pixel)

// The drawing again at a size that can be read, on sheets that overlap and can be pasted together.
#let tiles(tree, paper-size) = {
  let (width, height) = (paper-size.width - 20mm, paper-size.height - 26mm)
  // It is set a little smaller, if that keeps it to one row of sheets.
  let pixel = if height / tree.height >= least-pixel { calc.min(readable-pixel, height / tree.height) } else { readable-pixel }
  let count(length, room) = calc.max(1, calc.ceil((length * pixel - 0.1pt - overlap) / (room - overlap)))
  let (across, down) = (count(tree.width, width), count(tree.height, height))
  if across * down > most-tiles { return }
  for row in range(down) {
    for column in range(across) {
      let foot = [#tree.title · row #(row + 1) of #down, sheet #(column + 1) of #across]
      let whole = box(width: tree.width * pixel, height: tree.height * pixel, drawn(tree, pixel))
      let shifted = place(dx: -column * (width - overlap), dy: -row * (height - overlap), whole)
      page(..paper-size, margin: (x: 10mm, top: 10mm, bottom: 16mm), footer: align(center, text(size: 8pt, fill: faded, foot)), {
        block(width: width, height: height, clip: true, shifted)
      })
    }
  }
}

#let poster(tree, look, notice: none) = context {
  let flipped = tree.width > tree.height
  let size = if flipped { (width: page.height, height: page.width) } else { (width: page.width, height: page.height) }
  let scale = calc.min(size.width, size.height) / 210mm
  let head = notice + align(center, stack(
    spacing: 9pt * scale,
    display-text(look, 28pt * scale, breakable(tree.title)),
    text(size: 11pt * scale, fill: faded, tree.caption),
    flourish(look, 60mm * scale),
  ))
  let samples = tree.key.map(((svg, meaning)) => box[#box(baseline: 0.2em, image(bytes(svg), format: "svg", height: 1em)) #meaning])
  let foot = align(center, text(size: 8.5pt * calc.sqrt(scale), fill: faded, samples.join(h(1.2em)) + parbreak() + tree.notes.join(" ")))
  let width = size.width - 2 * margin.x
  let taken = measure(block(width: width, head)).height + measure(block(width: width, foot)).height + 10mm
  let room = size.height - margin.top - margin.bottom - taken
  let pixel = calc.min(width / tree.width, room / tree.height, largest-pixel * scale)
  page(..size, background: border(look), grid(rows: (auto, 1fr, auto), columns: 1fr, align: center + horizon, head, drawn(tree, pixel), foot))
  if pixel < least-pixel { tiles(tree, size) }
}

#let event-mark(look, kind) = box(width: 1.3em, text(fill: look.colour, if kind == "death" [†] else if kind == "birth" [\*] else {
  let ring = circle(radius: 0.24em, stroke: 0.6pt + look.colour)
  box(stack(dir: ltr, spacing: -0.18em, ring, ring))
}))

#let chapter(look, each) = {
  block(above: 1.9em, below: 0.9em, sticky: true, {
    display-text(look, 19pt, breakable(each.heading))
    h(0.7em)
    box(width: 1fr, baseline: -0.3em, line(length: 100%, stroke: hairline))
    if each.caption != "" { block(above: 0.7em, text(size: 9.5pt, fill: faded, each.caption)) }
  })
  for (kind, name, words) in each.events {
    block(spacing: 0.75em, grid(columns: (auto, 1fr), event-mark(look, kind), [#strong(breakable(name)) #breakable(words)]))
  }
  for (title, words) in each.recaps {
    if title != "" { block(above: 1.4em, below: 0.7em, sticky: true, text(size: 12.5pt, weight: 700, breakable(title))) }
    for paragraph in words.split("\n\n") { block(above: 0.95em, par(breakable(paragraph))) }
  }
}

#let book(told, look, notice: none) = {
  page(background: border(look), notice + align(center + horizon, {
    display-text(look, 44pt, breakable(told.title))
    v(8mm)
    flourish(look, 80mm)
    v(6mm)
    text(size: 14pt, told.caption)
    v(18mm)
    set text(size: if told.cast.len() > 14 { 10pt } else { 12.5pt })
    for (name, years, player) in told.cast {
      block(spacing: 1.1em)[#strong(breakable(name))#if years != "" [, #years]#text(fill: faded)[ · played by #player]]
    }
    text(size: 9pt, fill: faded, told.note)
  }))
  if told.chapters == () { return }
  let foot = context align(center, text(size: 8pt, fill: faded)[#told.title · #counter(page).display()])
  page(background: border(look), margin: (x: 28mm, y: 28mm), footer: foot, footer-descent: 10mm, {
    set text(size: 11.5pt)
    set par(leading: 0.6em)
    for each in told.chapters { chapter(look, each) }
  })
}
