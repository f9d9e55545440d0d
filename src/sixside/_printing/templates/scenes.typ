// One scene of a booklet.

#import "style.typ": *

#let tones = (good: good, bad: accent, plain: soft)
#let most-hp-boxes = 72

#let read-aloud(steps, title: none) = if steps.len() > 0 {
  together(most: 80pt, spacing: 0.9em, fill: cream, stroke: (left: 2pt + accent), inset: (left: 8pt, right: 6pt, y: 6.5pt), {
    set text(1.04em)
    if title != none { block(sticky: true, below: 0.6em, caption(title)) }
    for step in steps {
      if step.when.len() == 0 { step.lines.map(paragraph).join() } else {
        block(sticky: true, below: 0.55em, text(0.88em, rich(step.when)))
        block(above: 0.55em, inset: (left: 0.9em), step.lines.map(paragraph).join())
      }
    }
  })
}

#let aside(name, title, lines) = if lines.len() > 0 {
  block(spacing: 1em, grid(columns: (1.35em, 1fr), move(dy: -0.12em, icon(name, fill: hush, size: 0.95em)), {
    paragraph(((style: "if", body: ((style: "bold", body: (title,)),)), " ", ..lines.first()))
    lines.slice(1).map(paragraph).join()
  }))
}

#let hp-boxes(squad) = {
  let (count, hp) = squad.boxes
  if count * hp > most-hp-boxes { small[Keep count on scrap paper.] } else {
    let row = range(hp).map(_ => tick(size: 0.72em)).join(h(1.2pt) + sym.zws)
    (count * (if hp < 20 { box(row) } else { row },)).join([#h(0.6em) ])
  }
}

#let by-size(sizes, ..cells) = grid(
  columns: (1fr, ..sizes * (2.3em,)), row-gutter: 0.6em, align: (x, _) => if x == 0 { left } else { center }, ..cells,
)

// A number that is the same for every party goes in the sentence, and any other gets a row.
#let squad(data, sizes) = {
  set par(leading: 0.5em, spacing: 0.6em)
  let steady(numbers) = numbers.dedup().len() == 1
  // Dice must fit a column that is made for a number.
  let cell(amount) = text(calc.min(1, 3.1 / str(amount).len()) * 1em, weight: 700, str(amount))
  let row(name, numbers) = (name, ..numbers.slice(0, sizes).map(cell))
  if data.when.len() > 0 { par(text(hush, weight: 500)[Only if #rich(data.when):]) }
  par({
    display[#if steady(data.count) and data.count.first() != 1 [#data.count.first() × ]#said(data.name)]
    if data.kind != "" [ #small[(#said(data.kind))]]
    h(0.4em)
    for (name, numbers) in (("DL", data.dl), ("HP", data.hp)) {
      if steady(numbers) [ #text(weight: 700)[#name~#numbers.first()],]
    }
    [ #data.traits]
  })
  let boxes = [#text(soft)[HP]#h(0.3em) #hp-boxes(data)]
  block(above: 0.7em, by-size(
    sizes,
    ..if not steady(data.count) { row(text(soft)[How many], data.count) },
    ..if not steady(data.dl) { row(text(soft)[DL], data.dl) },
    ..if steady(data.hp) { (grid.cell(colspan: sizes + 1, boxes),) } else { row(boxes, data.hp) },
  ))
  if data.plans.len() > 0 {
    block(above: 0.8em, text(0.94em, data.plans.map(line => par(hanging-indent: 1em, rich(line))).join()))
  }
}

#let foes(data) = {
  let sizes = data.sizes.len()
  let head = text(soft, weight: 600, by-size(sizes, [Heroes in the party], ..data.sizes))
  block(spacing: 0.8em, breakable: data.squads.len() > 3 or data.squads.any(each => each.plans.len() > 0), stroke: 0.6pt + edge, radius: 3pt, clip: true, table(
    columns: 1fr, inset: 0.55em, stroke: (_, y) => if y > 0 { (top: 0.4pt + edge) },
    ..if sizes > 1 { (table.header(head),) },
    ..data.squads.map(each => table.cell(breakable: false, squad(each, sizes))),
    ..if data.scaling.len() > 0 {
      let row((name, numbers)) = (text(soft, name), ..numbers.slice(0, sizes).map(number => text(weight: 700, str(number))))
      (table.cell(breakable: false, by-size(sizes, ..data.scaling.map(row).flatten())),)
    },
  ))
}

// The label runs in with the first line. Lines under one condition are indented beneath it.
#let branch(data) = {
  set par(spacing: 0.72em)
  let label = if data.label != "" [#caption(fill: tones.at(data.tone), data.label)#h(0.5em)]
  let indent = if label == none { 0em } else { 0.8em }
  for (number, step) in data.steps.enumerate() {
    let lead = if number == 0 { label } else { h(indent) }
    let when = if step.when.len() > 0 [#rich(step.when) ]
    if when != none and step.lines.len() > 1 {
      block(sticky: true, spacing: 0.72em, par(hanging-indent: indent, lead + when))
      block(spacing: 0.72em, inset: (left: indent + 0.9em), step.lines.map(paragraph).join())
    } else {
      par(hanging-indent: if when == none { indent } else { 0.8em }, lead + when + rich(step.lines.first()))
      for line in step.lines.slice(1) { par(hanging-indent: indent, h(indent) + rich(line)) }
    }
    if step.foes != none { foes(step.foes) }
  }
}

// A clock face, with a wedge to shade for each segment.
#let segments(count) = {
  let radius = if count > 8 { 21pt } else { 16pt }
  pdf.artifact(box(width: 2 * radius, height: 2 * radius, {
    place(circle(radius: radius, fill: white, stroke: 1pt + ink))
    for number in range(if count > 1 { count } else { 0 }) {
      place(line(start: (radius, radius), length: radius, angle: 360deg * number / count - 90deg, stroke: 0.7pt + ink))
    }
  }))
}

#let dial(data, lead: none) = together(most: 260pt, spacing: 0.9em, stroke: 0.8pt + accent, radius: 3pt, inset: 0.6em, {
  set par(leading: 0.5em, spacing: 0.7em)
  let head = {
    par({
      if lead != none [#caption(fill: accent, lead)#h(0.5em)]
      display(1.08em, rich(data.title))
      if data.segments > 0 [#h(0.3em) #small[fills~at~#data.segments]]
    })
    if data.about.len() > 0 { par(emph(rich(data.about))) }
  }
  block(sticky: true, below: 0.8em, if data.segments == 0 { head } else {
    grid(columns: (auto, 1fr), column-gutter: 0.8em, align: horizon, segments(data.segments), head)
  })
  for line in data.lines { par(rich(line)) }
  if data.full.len() > 0 { branch((label: "When full", tone: "bad", steps: data.full)) }
})

#let sights(things) = for each in things {
  set par(leading: 0.5em, spacing: 0.65em, hanging-indent: 0.8em)
  par(rich(each.look))
  if each.topics.len() > 0 { block(spacing: 0.65em, inset: (left: 0.8em), each.topics.map(line => par(rich(line))).join()) }
}

#let option(data, above: auto) = together(above: above, {
  let bots = if data.bots != "" [#h(0.3em) #box(text(0.8em, soft)[#icon("bot", fill: soft)~#data.bots])]
  let mark = if data.once { tick() } else { text(soft, sym.bullet) }
  block(sticky: true, below: 0.7em, par(hanging-indent: 1.35em, {
    box(width: 1.35em, mark)
    display(1.04em, rich(data.label))
    if data.idea [~#icon("lightbulb", fill: hush, size: 0.9em)]
    if data.words != "" [#h(0.3em) #text(0.8em, soft, said(data.words))]
    if data.terms.len() == 0 { bots }
  }))
  block(above: 0.7em, inset: (left: 1.35em), {
    if data.terms.len() > 0 { block(sticky: true, below: 0.7em, rich(data.terms) + bots) }
    data.branches.map(branch).join()
  })
})

#let part(data) = {
  title-bar(data.title, data.icon, fill: if data.icon == "trophy" { good } else { accent })
  if data.when.len() > 0 { block(sticky: true, rich(data.when)) }
  read-aloud(data.aloud)
  if data.foes != none { foes(data.foes) }
  if data.stake != none { dial(data.stake, lead: "Stake") }
  for line in data.lines { par(hanging-indent: 0.8em, rich(line)) }
  text(0.94em, sights(data.sights))
  for (number, each) in data.options.enumerate() {
    option(each, above: if number == 0 and data.foes == none { 0.8em } else { 1.35em })
  }
  for each in data.branches { block(above: 1.1em, branch(each)) }
}

#let random-table(data) = {
  block(sticky: true, above: 2em, below: 0.7em, {
    [#display(13pt, rich(data.title))#h(1fr)#display(11pt, accent)[#icon("dices") #data.dice]#metadata(none)#table-label(data.number)]
    if data.how.len() > 0 { block(above: 0.6em, small(rich(data.how))) }
  })
  table(
    columns: (auto, 1fr), align: (center, left), inset: (x: 0.4em, y: 0.55em), stroke: (_, y) => (top: 0.4pt + edge),
    fill: (x, _) => if x == 0 { cream },
    ..data.rows.map(row => (
      text(weight: 700, row.totals),
      table.cell(breakable: repr(row.steps).len() > 9000, branch((label: "", tone: "plain", steps: row.steps))),
    )).flatten(),
  )
}

#let scene(data, sources, picture) = {
  let facts = data.facts.map(((name, words)) => [#icon(name, fill: ink)~#text(ink, weight: 600, words)])
  if sources.len() > 0 { facts.push[From #rich(sources)] }
  show heading: it => block(sticky: true, above: 2.6em, below: 0.8em, width: 100%, grid(
    columns: (auto, 1fr), column-gutter: 7pt, align: horizon,
    box(height: 23pt, radius: 5.5pt, fill: accent, inset: (x: 2pt), align(center + horizon, box(
      width: calc.max(19pt, 8.5pt * str(data.number).len()), display(13pt, white, str(data.number)),
    ))),
    stack(spacing: 4.5pt, display(14pt, rich(data.title)), ..if facts.len() > 0 { (text(7.5pt, soft, weight: 400, facts.join(h(1em))),) }),
  ))
  [#heading(level: 2)[#data.number. #rich(data.title)]#scene-label(data.number)]
  if picture != none { image(picture.file, alt: picture.about, width: 100%, height: 50mm, fit: "contain") }
  read-aloud(data.aloud)
  read-aloud(data.revisit, title: "On later visits, instead")
  aside("lock", "For the GM.", data.notes)
  aside("lightbulb", "If they win a hint.", data.hint)
  data.parts.map(part).join()
}
