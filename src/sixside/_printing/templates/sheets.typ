// A page for each hero. What does not fit goes on to another.

#import "style.typ": *

#let data = job.content
#show: document-style.with(footer: [#brand#h(1fr)For #data.rules. Each roll shows what #data.dice must come to, and the chance.])

#let panel = block.with(width: 100%, radius: 6pt, stroke: 0.8pt + edge, inset: 8pt)

#let masthead(sheet, colour) = if sheet.name == "" {
  grid(
    columns: (auto, 1fr), column-gutter: 14pt, align: horizon,
    die(46pt),
    {
      block(width: 100%, height: 30pt, stroke: (bottom: 0.8pt + edge), inset: (bottom: 4pt), align(bottom, caption[Name]))
      block(above: 8pt, small(sheet.about))
    },
  )
  block(above: 10pt, grid(columns: 4 * (1fr,), gutter: 8pt, ..data.classes.map(class => {
    let colour = colours.at(class.colour)
    [#tick(size: 1em)#h(0.5em)#display(1.15em, colour, class.name)#h(0.4em)#icon(class.emblem, fill: colour)]
    block(above: 5pt, text(7.5pt, soft, class.about))
  })))
} else {
  grid(
    columns: (auto, 1fr), column-gutter: 14pt, align: horizon,
    if sheet.portrait == none { medal(sheet.hero_class.emblem, colour, 58pt) } else {
      box(radius: 50%, clip: true, image(sheet.portrait.file, alt: sheet.portrait.about, width: 58pt, height: 58pt, fit: "cover"))
    },
    {
      show heading: it => display(if sheet.name.clusters().len() > 22 { 20pt } else { 32pt }, it.body)
      block(heading(said(sheet.name)))
      block(above: 12pt, display(12pt, colour, sheet.calling))
      if sheet.about != "" { block(above: 7pt, text(soft, emph(said(sheet.about)))) }
    },
  )
}

#let attribute-title(entry, colour) = pad(6pt, stack(spacing: 4.5pt, display(13pt, colour, entry.name), text(7.5pt, soft, entry.about)))

#let attribute(entry, colour, title-height) = panel(inset: 0pt, clip: true, align(center, stack(
  block(width: 100%, height: title-height, fill: cream, attribute-title(entry, colour)),
  block(height: 35pt, align(horizon, if entry.count > 0 { display(30pt, str(entry.count)) })),
  block(height: 16pt, width: 100%, inset: (x: 10pt), if entry.count > 0 [#small[succeeds on] #chance(entry.roll)] else {
    align(left, small[succeeds on])
  }),
)))

// A pack's words may wrap, so every box is as tall as the wordiest.
#let attributes(entries, colour) = layout(room => {
  let gutter = 8pt
  let heights = entries.map(each => measure(attribute-title(each, colour), width: (room.width - 3 * gutter) / 4).height)
  grid(columns: 4 * (1fr,), column-gutter: gutter, ..entries.map(each => attribute(each, colour, calc.max(..heights))))
})

#let hit-points(sheet, colour) = {
  let pip(number) = {
    let has = number <= sheet.max_hp
    let stroke = if has { 1pt + colour } else { (paint: edge, thickness: 0.5pt, dash: "dotted") }
    box(width: 17pt, height: 17pt, radius: 50%, stroke: stroke, {
      align(center + horizon, text(7.5pt, if has { ink } else { edge }, str(number)))
      if has and sheet.hp != none and number > sheet.hp {
        for (from, to) in ((0%, 100%), (100%, 0%)) { place(top, line(start: (from, 0%), end: (to, 100%), stroke: 1pt + ink)) }
      }
    })
  }
  caption[Hit points]
  if sheet.hp != none [#h(1fr)#text(weight: 650)[#sheet.hp of #sheet.max_hp]]
  v(1fr)
  grid(columns: 15 * (1fr,), row-gutter: 3pt, ..range(1, sheet.most_hp + 1).map(pip))
}

#let figure-box(name, value) = align(center, {
  caption(name)
  v(1fr)
  if value != none and value > 0 { display(if value > 9999 { 10pt } else { 17pt }, str(value)) }
})

#let entry(each) = block(spacing: 0pt, width: 100%, breakable: false, inset: (y: 0.55em), stroke: (bottom: 0.5pt + rule), {
  set par(leading: 0.45em)
  if type(each) == str { said(each) } else {
    display(said(each.name))
    if each.count > 1 [ ×#each.count]
    [#h(0.5em)#text(0.9em, said(each.about))]
  }
})

#let checklist(rows) = v(-0.6em) + grid(
  columns: (1.4em, 1fr, auto), inset: (y: 0.41em), stroke: (bottom: 0.4pt + rule), ..rows.flatten(),
)

#let known(sheet, colour, lines) = {
  title-bar("Skills", "key-round", fill: colour, aside: small[+1 where ticked])
  checklist(sheet.skills.map(skill => (
    tick(on: skill.count > 0),
    [#text(weight: if skill.count > 0 { 700 } else { 400 }, said(skill.name))#h(0.5em)#small(skill.about)],
    chance(skill.roll),
  )))
  title-bar("Conditions", "sparkles", fill: colour)
  set par(leading: 0.45em)
  checklist(sheet.conditions.map(each => (
    tick(on: each.count > 0),
    [#text(weight: if each.count > 0 { 700 } else { 400 }, each.name)#h(0.5em)#small(each.about)],
    if each.count > 1 { text(weight: 700)[×#each.count] } else { [] },
  )))
  notes(lines, fill: colour)
}

#let owned(sheet, colour, lines) = {
  let quarter = calc.quo(lines, 4)
  let lists = (
    (sheet.talents_title, "star", sheet.talents, quarter),
    ("Carrying", "backpack", sheet.items, lines - 2 * quarter),
    ("Remembered for", "scroll-text", sheet.deeds, quarter),
  )
  for (title, name, entries, share) in lists.filter(list => list.at(2).len() + list.at(3) > 0) {
    title-bar(title, name, fill: colour)
    v(-0.6em)
    entries.map(entry).join()
    ruled(share)
  }
}

#let top-of(sheet, colour) = {
  masthead(sheet, colour)
  block(above: 14pt, attributes(sheet.attributes, colour))
  block(above: 8pt, grid(
    columns: (1fr, 48pt, 56pt, 66pt), rows: 28pt + 20pt * calc.ceil(sheet.most_hp / 15), column-gutter: 8pt,
    ..(
      hit-points(sheet, colour), figure-box("Level", sheet.level), figure-box(sheet.currency, sheet.gold),
      figure-box("Experience", sheet.experience),
    ).map(panel.with(height: 100%, inset: (x: 6pt, y: 8pt))),
  ))
  block(above: 10pt, chances(sheet.fighting, inset: 0.5em))
}

// Loose pages get mixed up, so each one after the first says whose it is.
#let continued(sheet, colour) = context {
  let is-first = query(heading).any(each => each.location().page() == here().page())
  if sheet.name != "" and not is-first [#display(1.15em, colour, said(sheet.name))#small[, continued]]
}

#for sheet in data.sheets {
  let colour = if sheet.hero_class == none { accent } else { colours.at(sheet.hero_class.colour) }
  set page(header: continued(sheet, colour))
  layout(room => {
    let (head, gap, side) = (top-of(sheet, colour), 16pt, 0.44 * room.width)
    let left-over = room.height - measure(head, width: room.width).height - gap - 2pt
    head
    block(above: gap, grid(
      columns: (side, 1fr), column-gutter: gutter,
      filled(known.with(sheet, colour), side, left-over),
      filled(owned.with(sheet, colour), room.width - side - gutter, left-over),
    ))
  })
}
