// A GM's booklet: cover, map, a page to keep track on, the scenes, the lists and the rules.

#import "style.typ": *
#import "reference.typ": reference
#import "scenes.typ": random-table, scene, sights
#import "tracker.typ": tracker

#let book = job.content

// The scenes that begin on a page, and the one that runs on to it.
#let footer = context {
  let this = here().page()
  let last = query(heading.where(level: 2).before(here())).len()
  let spots = query(heading.where(level: 2)).map(each => each.location().position())
  let first = spots.filter(spot => spot.page < this or (spot.page == this and spot.x + spot.y < 40mm)).len()
  let first = calc.max(1, first)
  rich(book.title)
  h(1fr)
  if page.columns == 2 and last > 0 [#if first == last [Scene #last] else [Scenes #first–#last]#h(1.5em)]
  display(9pt, ink, counter(page).display())
}
#show: document-style.with(size: 9pt, footer: footer)
#set columns(gutter: gutter)

#let contents = {
  title-bar("The scenes", "signpost")
  side-by-side(3, book.scenes, scenes => grid(
    columns: (auto, 1fr, auto), column-gutter: 0.6em, row-gutter: 0.75em, align: (right, left, right),
    ..scenes.map(each => {
      let target = scene-label(each.number)
      (rich(((style: "number", body: (), scene: each.number),)), link(target, rich(each.title)), small[p.~#page-of(target)])
    }).flatten(),
  ))
}

#let cover = align(center + horizon, {
  die(54pt)
  block(above: 22pt, text(11pt, caption[A Sixside adventure · for the Game Master]))
  block(above: 22pt, display(if job.title.len() > 60 { 22pt } else { 42pt }, par(leading: 0.4em, rich(book.title))))
  if book.author.len() > 0 { block(above: 16pt, text(13pt)[by #rich(book.author)]) }
  block(above: 24pt, pips())
  block(above: 20pt, text(if repr(book.about).len() > 900 { 9.5pt } else { 12.5pt }, emph(book.about.map(paragraph).join())))
  block(above: 24pt, text(10pt, weight: 600, book.facts.map(((name, words)) => box[#icon(name)~#words]).join([#h(1.6em) ])))
})

// The cover takes all the height that the contents leave. Where that is too little, they follow it.
#page(footer: [#brand#h(1fr)#said(book.id)], layout(room => {
  let framed(height) = block(width: 100%, below: 20pt, stroke: 1.2pt + accent, radius: 10pt, inset: 4pt, block(
    width: 100%, height: height, fill: cream, radius: 7pt, clip: true, {
      place(bottom, pdf.artifact(image(if book.has_cover { "cover.svg" } else { "hills.svg" }, width: 100%)))
      block(width: 100%, height: height, inset: (x: 16mm, top: 10mm, bottom: if book.has_cover { 66mm } else { 30mm }), cover)
    },
  ))
  let least = measure(framed(auto), width: room.width).height
  let beside = room.height - measure(contents, width: room.width).height - 30pt
  framed(if least <= beside { beside } else if least <= room.height { room.height - 9pt } else { auto })
  contents
}))

#let map-key = text(8pt, soft, {
  let sample(stroke) = box(baseline: -0.25em, line(length: 2em, stroke: stroke))
  [#sample(0.8pt + soft) a way on#h(1.5em)#sample((paint: accent, thickness: 0.7pt, dash: "dashed")) after losing, fleeing or a full clock]
})

#let map-page(map, title, unit) = {
  page-title(title, aside: map-key)
  align(center, box(width: map.width * unit, height: map.height * unit, {
    image(bytes(map.svg), width: 100%, alt: "A map of the scenes")
    for spot in map.spots {
      let title = stack(spacing: 6 * unit, ..spot.lines.map(line => box(width: 200%, text(13 * unit, rich(line)))))
      let area = box(width: spot.width * unit, height: spot.height * unit, inset: (top: 12 * unit), align(center + horizon, title))
      place(top + left, dx: spot.x * unit, dy: spot.y * unit, link(scene-label(spot.scene), area))
    }
  }))
}

// A small map shares its page with the lists.
#page(layout(room => {
  let height-of(body) = measure(body, width: room.width).height
  let tallest = calc.max(..book.maps.map(each => each.height))
  let unit = calc.min(0.75pt, room.width / book.maps.first().width, (room.height - 36pt) / tallest)
  let maps = book.maps.enumerate(start: 1).map(((number, map)) => {
    map-page(map, if book.maps.len() == 1 [The map] else [The map, #number of #book.maps.len()], unit)
  })
  let spare = room.height - height-of(maps.first()) - 24pt
  let shared = maps.len() == 1 and height-of(tracker(book, 0)) <= spare
  for map in maps { block(width: 100%, height: if shared { auto } else { room.height }, breakable: false, below: 22pt, map) }
  filled(tracker.with(book), room.width, if shared { spare } else { room.height })
}))

#page(columns: 2, {
  block(below: 14pt, heading[Running it from paper])
  block({
    set par(spacing: 1.1em)
    book.guide.map(paragraph).join()
  })
  if book.sights.len() > 0 {
    title-bar("If they look or ask, anywhere", "eye")
    text(0.94em, sights(book.sights))
  }
  for each in book.scenes.zip(book.sources, book.pictures) { scene(..each) }
  if book.tables.len() > 0 {
    block(sticky: true, above: 2.6em, heading[Tables])
    book.tables.map(random-table).join()
  }
})

#let entry(data) = block(breakable: false, width: 100%, {
  set par(spacing: 0.7em)
  let figures = data.figures.map(((name, figure)) => [#small(name)~*#figure*]).join(h(0.7em))
  par[#display(1.12em, said(data.name))#h(1fr) #box(figures)]
  par({
    if data.about.len() > 0 [#emph(rich(data.about)) ]
    said(data.rules)
    if data.scenes.len() > 0 [ #small[In~#rich(data.scenes).]]
  })
})

#for (title, aside, entries) in (
  ("Enemies", "Where a fight gives other numbers, use those.", book.enemies),
  ("Items", "Using one needs no roll. A quest item cannot be sold, and stays behind at the end.", book.items),
  ("Skills", "These add to the usual ones, or replace them.", book.skills),
) {
  if entries.len() > 0 {
    block(
      sticky: true, above: 3em, below: 1.2em, inset: (bottom: 0.8em), stroke: (bottom: 1pt + accent),
      page-title(title, aside: small(aside)),
    )
    grid(columns: (1fr, 1fr), column-gutter: gutter, row-gutter: 1.3em, ..entries.map(entry))
  }
}

#if book.handouts.len() > 0 {
  pagebreak(weak: true)
  page-title("Handouts", aside: small[Show each when they look at it.])
  grid(columns: (1fr, 1fr), gutter: gutter, ..book.handouts.map(((name, figure)) => block(breakable: false, {
    image(figure.file, alt: figure.about, width: 100%, height: 70mm, fit: "contain")
    align(center, small(said(name)))
  })))
}

#pagebreak(weak: true)
#reference(book.reference)
