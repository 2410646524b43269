// Each look's type, and how it draws a page's border, a heading's rule, a score's frame and the portrait's.

#let inset = 9mm

// Shapes

#let diamond(size, paint) = polygon(fill: paint, (size / 2, 0pt), (size, size / 2), (size / 2, size), (0pt, size / 2))

#let heater-shield(width, height, stroke) = curve(
  stroke: stroke,
  curve.move((0pt, 0pt)),
  curve.line((width, 0pt)),
  curve.line((width, height * 0.45)),
  curve.cubic((width, height * 0.78), (width * 0.7, height * 0.93), (width / 2, height)),
  curve.cubic((width * 0.3, height * 0.93), (0pt, height * 0.78), (0pt, height * 0.45)),
  curve.close(),
)

#let hexagon(width, stroke) = {
  let height = width * 0.866
  let corners = ((0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5))
  polygon(stroke: stroke, ..corners.map(((x, y)) => (x * width, y * height)))
}

// The points along the top of a wall.
#let battlements(width, depth, merlons) = {
  let step = width / (2 * merlons - 1)
  let points = ()
  for part in range(2 * merlons - 1) {
    let y = if calc.even(part) { 0pt } else { depth }
    points += ((part * step, y), ((part + 1) * step, y))
  }
  points
}

#let tower(width, height, depth, merlons, stroke) = {
  polygon(stroke: stroke, ..battlements(width, depth, merlons), (width, height), (0pt, height))
}

// A line that swings above and below its course. With a negative height it starts the other way.
#let strand(width, height, swings, stroke) = {
  let step = width / swings
  let arcs = range(swings).map(swing => {
    let reach = if calc.even(swing) { height } else { -height }
    curve.quad(((swing + 0.5) * step, reach), ((swing + 1) * step, 0pt))
  })
  curve(stroke: stroke, curve.move((0pt, 0pt)), ..arcs)
}

#let braid(width, height, stroke) = {
  let swings = calc.max(2, int(width / (height * 1.7)))
  place(strand(width, height, swings, stroke))
  place(strand(width, -height, swings, stroke))
}

#let waves(width, length, stroke) = {
  let count = calc.max(1, int(width / length))
  let step = width / count
  let troughs = range(count).map(wave => curve.quad(((wave + 0.5) * step, length * 0.55), ((wave + 1) * step, 0pt)))
  place(curve(stroke: stroke, curve.move((0pt, 0pt)), ..troughs))
}

// One shape centred on another.
#let layered(width, height, ..shapes) = box(width: width, height: height, {
  for shape in shapes.pos() { place(center + horizon, shape) }
})

#let compass(size, paint) = {
  let middle = size / 2
  let reach(point) = if calc.odd(point) { 0.2 } else if calc.rem(point, 4) == 0 { 1 } else { 0.55 }
  let corner(point) = {
    let angle = point * 22.5deg
    (middle + middle * reach(point) * calc.sin(angle), middle + middle * reach(point) * calc.cos(angle))
  }
  layered(size, size, circle(radius: size * 0.34, fill: white, stroke: 0.5pt + paint), polygon(fill: paint, ..range(16).map(corner)))
}

// Draws at a distance from the top left corner of the border.
#let at(x, y, body) = place(top + left, dx: inset + x, dy: inset + y, body)

// Looks

#let plain = {
  let colour = luma(20)
  (
    font: "Alegreya", weight: 700, scale: 1, colour: colour,
    border: (width, height) => at(0pt, 0pt, rect(width: width, height: height, radius: 3mm, stroke: 0.8pt + colour)),
    rule: width => line(length: width, stroke: 0.8pt + colour),
    frame: layered(40pt, 40pt, square(size: 38pt, radius: 7pt, stroke: 1.2pt + colour)),
    portrait: 3mm,
  )
}

#let manuscript = {
  let colour = rgb("#7d1f12")
  (
    font: "Grenze Gotisch", weight: 600, scale: 1.18, colour: colour,
    border: (width, height) => {
      at(0pt, 0pt, rect(width: width, height: height, stroke: 1.4pt + colour))
      at(3pt, 3pt, rect(width: width - 6pt, height: height - 6pt, stroke: 0.4pt + colour))
      for x in (1.5pt, width - 1.5pt) {
        for y in (1.5pt, height / 2, height - 1.5pt) {
          for (dx, dy) in ((-4pt, 0pt), (4pt, 0pt), (0pt, -4pt), (0pt, 4pt)) {
            at(x + dx - 3.4pt, y + dy - 3.4pt, circle(radius: 3.4pt, fill: white, stroke: 0.8pt + colour))
          }
          at(x - 3.5pt, y - 3.5pt, diamond(7pt, colour))
        }
      }
    },
    rule: width => {
      place(dy: -1pt, line(length: width - 8pt, stroke: 0.7pt + colour))
      place(dy: 1pt, line(length: width - 8pt, stroke: 0.3pt + colour))
      place(dx: width - 6pt, dy: -3pt, diamond(6pt, colour))
    },
    frame: layered(40pt, 46pt, heater-shield(38pt, 45pt, 1.2pt + colour), heater-shield(33pt, 39pt, 0.3pt + colour)),
    portrait: (top: 16mm),
  )
}

#let heraldic = {
  let colour = rgb("#5e0f1c")
  (
    font: "Cinzel", weight: 700, scale: 0.88, colour: colour,
    border: (width, height) => at(0pt, -1mm, tower(width, height + 1mm, 3mm, 19, 1.3pt + colour)),
    rule: width => place(dy: -1.5pt, polygon(fill: colour, (0pt, 0pt), (width, 1.5pt), (0pt, 3pt))),
    frame: layered(44pt, 38pt, move(dy: -2pt, tower(42pt, 37pt, 5pt, 3, 1.2pt + colour))),
    portrait: (bottom: 16mm),
  )
}

#let saga = {
  let colour = rgb("#1c4230")
  (
    font: "Marcellus SC", weight: 400, scale: 1.05, colour: colour,
    border: (width, height) => {
      for y in (0pt, height) {
        at(0pt, y, braid(width, 8pt, 1.1pt + colour))
        for dy in (-6pt, 6pt) { at(0pt, y + dy, line(length: width, stroke: 0.5pt + colour)) }
      }
      for x in (0pt, width) { at(x, -6pt, line(angle: 90deg, length: height + 12pt, stroke: 0.5pt + colour)) }
    },
    rule: width => braid(width, 4pt, 0.55pt + colour),
    frame: layered(
      46pt, 46pt,
      circle(radius: 22pt, stroke: 1.2pt + colour),
      circle(radius: 19.5pt, stroke: (paint: colour, thickness: 1.5pt, dash: (0pt, 7.657pt), cap: "round")),
      circle(radius: 17pt, stroke: 0.4pt + colour),
    ),
    portrait: 16mm,
  )
}

#let hexmap = {
  let colour = rgb("#16365c")
  (
    font: "Marcellus SC", weight: 400, scale: 1.05, colour: colour,
    border: (width, height) => {
      let across = calc.round((width / 13pt - 1) / 1.5)
      let size = width / (1.5 * across + 1)
      for y in (-9pt, height - 8pt) {
        for place in range(2 * int(across) + 1) {
          let drop = if calc.odd(place) { size * 0.433 } else { 0pt }
          at(place * size * 0.75, y + drop, hexagon(size, 0.5pt + colour))
        }
      }
      for x in (0pt, width) { at(x, -3.4pt, line(angle: 90deg, length: height + 1pt, stroke: 0.5pt + colour)) }
    },
    rule: width => {
      place(line(length: width - 7pt, stroke: 0.7pt + colour))
      place(dx: width - 7pt, dy: -3pt, hexagon(7pt, 0.7pt + colour))
    },
    frame: layered(46pt, 41pt, hexagon(46pt, 1.2pt + colour), hexagon(40pt, 0.3pt + colour)),
    portrait: 0mm,
  )
}

#let voyage = {
  let colour = rgb("#0f3f4a")
  (
    font: "IM FELL English SC", weight: 400, scale: 1.1, colour: colour,
    border: (width, height) => {
      at(0pt, 0pt, rect(width: width, height: height - 5pt, radius: (top: 7mm), stroke: (bottom: none, rest: 1pt + colour)))
      at(width / 2 - 11pt, -11pt, compass(22pt, colour))
      for (depth, thickness) in ((-5pt, 1.1pt), (-1pt, 0.7pt), (3pt, 0.4pt)) {
        at(0pt, height + depth, waves(width, 17pt, thickness + colour))
      }
    },
    rule: width => place(dy: -1pt, waves(width, 8pt, 0.55pt + colour)),
    frame: layered(
      42pt, 42pt,
      rotate(-7deg, square(size: 36pt, radius: 7pt, stroke: 0.4pt + colour)),
      square(size: 36pt, radius: 7pt, fill: white, stroke: 1.2pt + colour),
    ),
    portrait: 7mm,
  )
}

#let thicket = {
  let colour = rgb("#22300f")
  let fir(height) = polygon(fill: colour, (height * 0.3, 0pt), (height * 0.6, height), (0pt, height))
  (
    font: "Grenze Gotisch", weight: 600, scale: 1.18, colour: colour,
    border: (width, height) => {
      at(0pt, 0pt, rect(width: width, height: height + 4pt, stroke: 1.4pt + colour))
      for tree in range(int(width / 9pt)) {
        let tall = (9pt, 6pt, 11pt, 7pt, 5pt).at(calc.rem(tree * 3, 5))
        at(tree * 9pt + 1pt, height + 4pt - tall, fir(tall))
      }
    },
    rule: width => line(length: width, stroke: 1.3pt + colour),
    frame: layered(40pt, 42pt, rect(width: 38pt, height: 41pt, radius: (top: 17pt), stroke: 1.4pt + colour)),
    portrait: (top: 16mm),
  )
}

#let hedgerow = {
  let colour = rgb("#5c2f14")
  let stitches = (paint: colour, thickness: 0.8pt, dash: (3pt, 3pt), cap: "round")
  (
    font: "IM FELL English SC", weight: 400, scale: 1.1, colour: colour,
    border: (width, height) => {
      at(0pt, 0pt, rect(width: width, height: height, radius: 6mm, stroke: 1.1pt + colour))
      at(3pt, 3pt, rect(width: width - 6pt, height: height - 6pt, radius: 5mm, stroke: stitches))
    },
    rule: width => line(length: width, stroke: stitches),
    frame: layered(42pt, 40pt, rect(width: 41pt, height: 38pt, radius: (top-left: 16pt, bottom-right: 16pt, rest: 3pt), stroke: 1.2pt + colour)),
    portrait: 6mm,
  )
}

#let iron = {
  let colour = rgb("#2b3947")
  (
    font: "Marcellus SC", weight: 400, scale: 1.05, colour: colour,
    border: (width, height) => for y in (0pt, height) {
      at(0pt, y, line(length: width, stroke: 2.4pt + colour))
      for x in (0pt, width / 2, width) { at(x - 6pt, y - 6pt, diamond(12pt, colour)) }
    },
    rule: width => line(length: width, stroke: 1.6pt + colour),
    frame: layered(42pt, 42pt, square(size: 40pt, stroke: 1.6pt + colour), square(size: 34pt, stroke: 0.3pt + colour)),
    portrait: 0mm,
  )
}

#let spotlight = {
  let colour = rgb("#0b3f8f")
  (
    ..plain, colour: colour,
    border: (width, height) => at(0pt, 0pt, rect(width: width, height: height, radius: 2mm, stroke: (left: 4pt + colour, rest: 0.6pt + colour))),
    rule: width => line(length: width, stroke: (paint: colour, thickness: 2pt, cap: "round")),
    frame: layered(42pt, 42pt, circle(radius: 20pt, stroke: 1.6pt + colour)),
  )
}

#let gaslight = {
  let colour = luma(10)
  (
    font: "IM FELL English SC", weight: 400, scale: 1.1, colour: colour,
    border: (width, height) => {
      at(0pt, 0pt, rect(width: width, height: height, stroke: 2.2pt + colour))
      at(4pt, 4pt, rect(width: width - 8pt, height: height - 8pt, stroke: 0.4pt + colour))
    },
    rule: width => place(dy: -1.5pt, polygon(fill: colour, (0pt, 1.5pt), (8pt, 0pt), (width, 1.5pt), (8pt, 3pt))),
    frame: layered(46pt, 46pt, rotate(45deg, square(size: 31pt, stroke: 1.3pt + colour))),
    portrait: 0mm,
  )
}

#let dossier = {
  let colour = rgb("#173f3a")
  (
    ..plain, colour: colour,
    border: (width, height) => {
      let tab = ((0pt, 0pt), (0pt, -7pt), (width * 0.3, -7pt), (width * 0.3 + 9pt, 0pt))
      at(0pt, 0pt, polygon(stroke: 0.9pt + colour, ..tab, (width, 0pt), (width, height), (0pt, height)))
    },
    rule: width => for dy in (-1pt, 1pt) { place(dy: dy, line(length: width, stroke: 0.4pt + colour)) },
    frame: layered(42pt, 36pt, rect(width: 41pt, height: 35pt, stroke: 0.9pt + colour)),
    portrait: 0mm,
  )
}

#let dragon = {
  let colour = rgb("#7c1016")
  (
    ..heraldic, colour: colour,
    border: (width, height) => {
      at(0pt, 0pt, rect(width: width, height: height, radius: 2mm, stroke: 1.1pt + colour))
      for y in (0pt, height) { at(width / 2 - 9pt, y - 8pt, layered(18pt, 16pt, hexagon(18pt, 1pt + colour), diamond(8pt, colour))) }
    },
    rule: width => place(dy: -1.2pt, polygon(fill: colour, (0pt, 0pt), (width, 1.2pt), (0pt, 2.4pt))),
    frame: layered(42pt, 44pt, rect(width: 40pt, height: 42pt, radius: (top: 6pt, bottom: 16pt), stroke: 1.3pt + colour)),
    portrait: 3mm,
  )
}

#let looks = (
  plain: plain, manuscript: manuscript, heraldic: heraldic, saga: saga, hexmap: hexmap, voyage: voyage,
  thicket: thicket, hedgerow: hedgerow, iron: iron, spotlight: spotlight, gaslight: gaslight, dossier: dossier, dragon: dragon,
)

#let border(look, flipped: false) = context {
  let (width, height) = if flipped { (page.height, page.width) } else { (page.width, page.height) }
  (look.border)(width - 2 * inset, height - 2 * inset)
}
