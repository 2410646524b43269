// Sets one side of a character's sheet: a `Page` of pages.py.

#import "ink.typ": *
#import "looks.typ": border, looks
#import "panels.typ": lines-to-the-foot, panel

// A side is set in the largest of these at which it fits on a page, or else runs on in the usual size.
#let sizes = (11.5pt, 10.5pt, 9.75pt, 9pt, 8.25pt)
#let usual-size = 10pt
#let gutter = 16pt
#let portrait-size = (width: 32mm, height: 37mm)
#let longest-large-name = 24

#let line-for-a-name = box(width: 100%, stroke: (bottom: box-line), inset: (bottom: 3pt), {
  text(size: 9pt, fill: faded)[Name]
})

// The JPEG is in base64, which Typst reads only inside an SVG. As a list of numbers it would take 250 times its size.
#let portrait(look, jpeg) = {
  let frame = portrait-size.values().map(length => str(length.mm())).join(" ")
  let svg = (
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + frame + "'>",
    "<image width='100%' height='100%' preserveAspectRatio='xMidYMid slice' href='data:image/jpeg;base64," + jpeg + "'/>",
    "</svg>",
  ).join()
  let picture = if jpeg != "" { image(bytes(svg), format: "svg", ..portrait-size) }
  box(..portrait-size, radius: look.portrait, stroke: 1.2pt + look.colour, clip: true, picture)
}

#let front-head(look, sheet) = {
  let size = if sheet.name.clusters().len() > longest-large-name { 18pt } else { 32pt }
  let name = if sheet.name == "" { pad(top: 14pt, line-for-a-name) } else {
    display-text(look, size, breakable(sheet.name))
  }
  let title = stack(
    spacing: 11pt,
    display-text(look, 12pt, sheet.game),
    name,
    text(size: 10pt, fill: faded, breakable(sheet.caption)),
  )
  let beside = (portrait(look, sheet.portrait),)
  if sheet.code != "" {
    let code = stack(spacing: 5pt, image(bytes(sheet.code), format: "svg", width: 28mm), align(center, text(size: 9pt)[Scan to play]))
    beside = (box(width: 28mm, code),) + if sheet.portrait != "" { beside } else { () }
  }
  grid(columns: (1fr,) + (auto,) * beside.len(), gutter: gutter, align: horizon, title, ..beside)
}

#let back-head(look, sheet) = {
  if sheet.name == "" { pad(top: 10pt, line-for-a-name) } else {
    [#display-text(look, 18pt, breakable(sheet.name)) #h(1fr) #text(fill: faded, sheet.caption)]
  }
}

#let column(look, panels, to-the-foot) = {
  let body = panels.map(each => panel(look, each)).join()
  if to-the-foot and panels.last().spare > 0 { block(height: 100%, body + lines-to-the-foot(panels.last().boxes)) } else { body }
}

#let band(look, columns, to-the-foot: false) = grid(
  columns: (1fr,) * columns.len(),
  rows: if to-the-foot { 1fr } else { auto },
  column-gutter: gutter,
  ..columns.map(panels => column(look, panels, to-the-foot)),
)

#let side(sheet, notice: none) = {
  let look = looks.at(sheet.look)
  let head = notice + if sheet.is_front { front-head(look, sheet) } else { back-head(look, sheet) }
  let above(columns) = if columns.first().first().title == "" { 0.5em } else { 1.15em }
  let upper = head + sheet.bands.slice(0, -1).map(each => block(above: above(each), below: 0pt, band(look, each))).join()
  let running-on = upper + block(above: 1.15em, band(look, sheet.bands.last()))
  let filling-the-page = upper + block(above: 1.15em, height: 1fr, band(look, sheet.bands.last(), to-the-foot: true))
  let foot = (sheet.name, sheet.game).filter(words => words != "").join(" · ")
  page(background: border(look), footer: align(center, text(size: 8pt, fill: faded, foot)), footer-descent: 2.5mm, context {
    let width = page.width - 2 * margin.x
    let height = page.height - margin.top - margin.bottom
    let size = if sheet.might_fit { size-that-fits(sizes, running-on, width, height) }
    if size == none { text(size: usual-size, running-on) } else { text(size: size, filling-the-page) }
  })
}
