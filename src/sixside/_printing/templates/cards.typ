// Ten cards of 3.5 by 2 inches, which fit on both papers.

#import "style.typ": *

#let deck = job.content
#show: document-style.with(size: 9pt, margin: (x: 0mm, y: 8mm))

#let card(data) = {
  let colour = colours.at(data.colour)
  let rolled = data.roll != none
  block(width: 100%, height: 100%, radius: 6pt, stroke: 1pt + colour, inset: (x: 9pt, y: 8pt), {
    grid(
      columns: (auto, 1fr), column-gutter: 7pt, align: horizon,
      medal(data.icon, colour, 27pt),
      stack(
        spacing: 4.5pt,
        display(if data.name.len() > 26 { 10pt } else { 14pt }, said(data.name)),
        caption(fill: colour, data.kind),
      ),
    )
    v(1fr)
    // The longest texts shrink until they fit.
    let words(scale) = {
      block(spacing: 0pt, text(scale * if rolled { 9.6pt } else { 11pt }, said(data.effect)))
      block(above: scale * 7.5pt, below: 0pt, text(scale * 7.4pt, soft, par(leading: 0.45em, data.small_print)))
    }
    context {
      let fits(scale) = measure(words(scale), width: 3.5in - 26pt).height <= if rolled { 58pt } else { 84pt }
      words((1, 0.9, 0.8, 0.7, 0.6, 0.5).find(scale => fits(scale) or scale == 0.5))
    }
    v(1fr)
    if rolled {
      block(spacing: 0pt, fill: colour.lighten(91%), radius: 3pt, inset: (y: 3.5pt), grid(
        columns: deck.casting.map(_ => 1fr), align: center, row-gutter: 3pt,
        ..range(deck.casting.len()).map(n => text(6.4pt, soft, weight: 600)[#data.roll #(n + 1)]),
        ..deck.casting.map(cell => text(8.4pt, chance(cell))),
      ))
    }
  })
}

#for cards in deck.cards.chunks(10) {
  pagebreak(weak: true)
  align(center + horizon, {
    grid(
      columns: (3.5in, 3.5in), rows: 2in, inset: 4pt, align: left + top,
      stroke: (paint: edge, thickness: 0.3pt, dash: "dashed"),
      // Down one column and then the other, which keeps a class together.
      ..cards.enumerate().map(((at, each)) => grid.cell(x: calc.quo(at, 5), y: calc.rem(at, 5), card(each))),
    )
    if cards.any(each => each.roll != none) { block(above: 6pt, text(7pt, soft, deck.footnote)) }
  })
}
