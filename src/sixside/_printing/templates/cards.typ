// Ten cards of 3.5 by 2 inches, which fit on both papers.

#import "style.typ": *

#let deck = job.content
#show: document-style.with(size: 9pt, margin: (x: 0mm, y: 8mm))

#let card(data) = {
  let colour = classes.at(data.hero_class).colour
  block(width: 100%, height: 100%, radius: 6pt, stroke: 1pt + colour, inset: (x: 9pt, y: 8pt), {
    grid(
      columns: (auto, 1fr), column-gutter: 7pt, align: horizon,
      medal(data.icon, colour, 27pt),
      stack(
        spacing: 4.5pt,
        display(14pt, data.name),
        caption(fill: colour, data.hero_class + if data.is_spell { " spell" } else { " ability" }),
      ),
    )
    v(1fr)
    block(spacing: 0pt, text(if data.is_spell { 9.6pt } else { 11pt }, data.effect))
    block(above: 7.5pt, below: 0pt, text(7.4pt, soft, par(leading: 0.45em, data.small_print)))
    v(1fr)
    if data.is_spell {
      block(spacing: 0pt, fill: colour.lighten(91%), radius: 3pt, inset: (y: 3.5pt), grid(
        columns: deck.casting.map(_ => 1fr), align: center, row-gutter: 3pt,
        ..range(deck.casting.len()).map(n => text(6.4pt, soft, weight: 600)[INT #(n + 1)]),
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
      // One class to a column.
      ..cards.slice(0, 5).zip(cards.slice(5)).flatten().map(card),
    )
    if cards.first().is_spell { block(above: 6pt, text(7pt, soft, deck.footnote)) }
  })
}
