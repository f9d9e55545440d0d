// The page on which a GM keeps the party, the time, the clocks, the flags and the deeds.

#import "style.typ": *
#import "scenes.typ": dial

#let tallies(rows, mark, verb, widths: (25%, 27%)) = table(
  columns: (auto, 1fr, ..widths), inset: (x: 0.25em, y: 0.45em), stroke: (_, y) => (bottom: 0.4pt + rule), align: horizon,
  table.header([], [], caption(verb), caption[Asked in]),
  ..rows.map(row => (mark, [#said(row.name)#h(0.8em)#small(emph(said(row.about)))], text(0.88em, rich(row.changed)), text(0.88em, rich(row.tested)))).flatten(),
)

#let tracker(book, lines) = {
  page-title("Keeping track", aside: small[Use a pencil.])
  grid(
    columns: (1fr, 1fr), column-gutter: gutter,
    {
      title-bar("The party", "users")
      table(
        columns: (2fr, 1fr, 2fr), rows: (auto, 2em), inset: (x: 0.25em, y: 0.3em), stroke: (_, _) => (bottom: 0.4pt + rule),
        ..("Hero", "HP", "Conditions").map(caption), ..3 * book.party * ([],),
      )
    },
    {
      title-bar("The time", "clock", aside: small[#book.tick_minutes minutes a box])
      let hour(number) = box[#(calc.quo(60, book.tick_minutes) * (tick(size: 1.1em),)).join(h(2pt))~#small(str(60 * number))]
      block(above: 1em, grid(columns: (1fr, 1fr), row-gutter: 0.9em, ..range(1, 11).map(hour)))
      block(above: 1em, small[Ring the box in which their light will go out.])
      block(above: 1.2em, small[Or keep a total of minutes: #box(width: 1fr, line(length: 100%, stroke: 0.4pt + rule))])
    },
  )
  if book.clocks.len() + book.stakes.len() > 0 {
    title-bar("Clocks", "hourglass", aside: small[Shade a wedge for each mark. A fight’s own clock is drawn in its scene.])
    if book.clocks.len() > 0 { grid(columns: calc.min(2, book.clocks.len()) * (1fr,), gutter: 0.9em, ..book.clocks.map(dial)) }
    if book.stakes.len() > 0 { side-by-side(2, book.stakes, rows => tallies(rows, icon("swords"), "Marked in")) }
  }
  if book.flags.len() > 0 {
    title-bar("Flags", "list-checks", aside: small[All begin unticked.])
    side-by-side(2, book.flags, rows => tallies(rows, tick(size: 1em), "Set in"))
  }
  if book.counters.len() > 0 {
    title-bar("Counters", "trending-up", aside: small[All begin at 0.])
    tallies(book.counters, box(width: 14em, height: 1.7em, radius: 2pt, stroke: 0.6pt + edge), "Changed in")
  }
  if book.deeds.len() > 0 {
    title-bar("Deeds", "scroll-text", aside: small[They stay on a hero's sheet. Tick any that the party brings with it.])
    tallies(book.deeds, tick(size: 1em), "Given in", widths: (14%, 20%))
  }
  notes(lines)
}
