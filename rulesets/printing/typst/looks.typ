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

#let looks = (plain: plain, manuscript: manuscript, heraldic: heraldic, saga: saga, hexmap: hexmap, voyage: voyage)

#let border(look, flipped: false) = context {
  let (width, height) = if flipped { (page.height, page.width) } else { (page.width, page.height) }
  (look.border)(width - 2 * inset, height - 2 * inset)
}
