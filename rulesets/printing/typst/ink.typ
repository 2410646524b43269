// What every look shares. Nothing depends on colour, and nothing is filled in, so any printer will do.

#let body-fonts = ("Alegreya", "Amiri")
#let margin = (x: 16mm, top: 19mm, bottom: 20mm)

#let faded = luma(70)
#let hairline = 0.4pt + luma(150)
#let box-line = 0.55pt + luma(60)

// Lets a very long word break, since it would otherwise run off the page.
#let breakable(words) = words.replace(regex("\\S{24}"), found => found.text + "\u{200b}")

#let display-text(look, size, words) = {
  text(font: (look.font, ..body-fonts), weight: look.weight, size: size * look.scale, fill: look.colour, words)
}

#let small-box(size: 0.85em) = box(width: size, height: size, stroke: box-line, radius: 0.5pt, baseline: 0.1em)

// Boxes to cross off, in fives.
#let boxes-in-fives(count, size: 1.05em) = {
  let fives = range(count).chunks(5).map(five => box(five.map(_ => small-box(size: size)).join(h(0.14em))))
  fives.join([#h(0.4em) ])
}

// The first of these sizes of type at which the body fits in the height, or none.
#let size-that-fits(sizes, body, width, height) = {
  sizes.find(size => measure(block(width: width, text(size: size, body))).height <= height)
}
