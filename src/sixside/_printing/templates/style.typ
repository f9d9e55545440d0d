// Colours, type and the small parts that every document shares. All text comes from `job`, as strings.

#let job = json(bytes(sys.inputs.job))

#let ink = rgb("#2b2018")
#let soft = rgb("#675845")
#let edge = rgb("#94836a")
#let rule = rgb("#dccdb0")
#let cream = rgb("#faf3e3")
#let accent = rgb("#ad3517")
#let good = rgb("#25683a")
#let hush = rgb("#573fa5")
#let hushed = rgb("#f3effc")
#let colours = (
  red: accent, green: rgb("#1c6b66"), purple: hush, yellow: rgb("#8a6200"), blue: rgb("#1f5c99"), pink: rgb("#a32c6b"),
)

#let display = text.with(font: ("Fraunces", "Literata"), weight: 600, variations: (SOFT: 50, WONK: 0))
#let caption(body, fill: soft) = text(0.76em, fill, weight: 600, tracking: 0.06em, upper(body))
#let small = text.with(size: 0.85em, fill: soft)

#let icon(name, fill: accent, size: 1em) = box(
  baseline: 0.14 * size,
  pdf.artifact(image(bytes(job.icons.at(name).replace("currentColor", fill.to-hex())), height: size)),
)
#let medal(name, fill, size) = box(
  width: size, height: size, radius: 50%, fill: fill,
  align(center + horizon, block(icon(name, fill: white, size: 0.56 * size))),
)
#let die(size) = box(rotate(-8deg, box(width: size, height: size, radius: 23%, fill: accent, {
  for x in (0.31, 0.69) {
    for y in (0.26, 0.5, 0.74) {
      place(top + left, dx: (x - 0.085) * size, dy: (y - 0.085) * size, circle(radius: 0.085 * size, fill: white))
    }
  }
})))
#let pips(fill: accent) = stack(dir: ltr, spacing: 5pt, ..range(6).map(_ => circle(radius: 2.2pt, fill: fill)))
#let tick(on: false, size: 0.8em, fill: ink) = box(
  width: size, height: size, baseline: 0.1 * size, radius: 1.2pt, stroke: 0.6pt + edge, fill: white,
  if on {
    place(top + left, curve(
      stroke: (paint: fill, thickness: 1.3pt, cap: "round", join: "round"),
      curve.move((0.2 * size, 0.5 * size)), curve.line((0.45 * size, 0.78 * size)), curve.line((0.95 * size, 0.05 * size)),
    ))
  },
)
#let ruled(count, gap: 1.9em) = for _ in range(count) {
  block(spacing: 0pt, width: 100%, height: gap, stroke: (bottom: 0.5pt + rule))
}

// A name written from right to left must not reorder the words and numbers beside it.
#let has-leftward = regex("[\p{Hebrew}\p{Arabic}\p{Syriac}\p{Thaana}\p{Nko}]")
#let said(string) = if string.contains(has-leftward) { "\u{2068}" + string + "\u{2069}" } else { string }

#let table-label(number) = label("table-" + str(number))
#let scene-label(number) = label("scene-" + str(number))
#let page-of(target) = context counter(page).at(target).first()

#let rich(line) = for run in line {
  if type(run) == str { said(run) } else if run.style == "leftward" {
    "\u{2067}"
    for part in run.body { if type(part) == str { part } else { "\u{2066}" + rich((part,)) + "\u{2069}" } }
    "\u{2069}"
  } else {
    let body = rich(run.body)
    let number() = text(accent, weight: 700, str(run.scene))
    if run.style == "aloud" { emph(body) }
    else if run.style == "bold" { text(weight: 700, body) }
    else if run.style == "aside" { text(0.88em, soft, body) }
    else if run.style == "do" { text(weight: 600, body) }
    else if run.style == "if" { text(hush, weight: 500, body) }
    else if run.style == "role" { text(accent, style: "normal")[\[#smallcaps(body)\]] }
    else if run.style == "flag" {
      let outset = (x: -0.08em, top: 0.19em, bottom: 0.26em)
      box(inset: (x: 0.38em), outset: outset, radius: 2pt, fill: hushed, stroke: 0.35pt + hush, text(0.9em, hush, weight: 500, body))
    }
    else if run.style == "number" { link(scene-label(run.scene), number()) }
    else if run.style == "table" {
      let target = table-label(run.scene)
      link(target)[#text(accent, body) #small(weight: 400)[(p.~#page-of(target))]]
    }
    else if run.style == "scene" {
      let target = scene-label(run.scene)
      link(target)[#number()~#text(accent, body) #small(weight: 400)[(p.~#page-of(target))]]
    }
  }
}

// A paragraph runs in the direction of the author's words that open it.
#let paragraph(line) = {
  let first = line.at(0, default: "")
  set text(dir: rtl) if type(first) != str and first.style == "leftward"
  par(rich(line))
}

#let title-bar(title, name, fill: accent, aside: none, above: 1.5em) = block(
  sticky: true, width: 100%, above: above, below: 0.6em, inset: (bottom: 0.4em), stroke: (bottom: 0.6pt + rule),
  [#icon(name, fill: fill, size: 1.1em)#h(0.4em)#display(1.15em, fill, title)#h(1fr)#aside],
)

#let chance(cell) = box[#text(weight: 650, cell.text)#if cell.aside != "" [#h(0.18em) #text(0.78em, soft, emph(cell.aside))]]

#let chances(data, inset: 0.36em) = table(
  columns: (auto, ..data.head.slice(1).map(_ => 1fr)),
  align: (x, _) => horizon + if x == 0 { left } else { center },
  inset: (x, _) => (x: if x == 0 { 0.4em } else { 0.1em }, y: inset),
  stroke: (_, y) => (bottom: if y == 0 { 0.6pt + edge } else { 0.4pt + rule }),
  fill: (_, y) => if y == 0 { cream },
  table.header(..data.head.map(name => text(0.88em, soft, weight: 600, name))),
  ..data.rows.map(row => (text(weight: 500, row.first().text), ..row.slice(1).map(chance))).flatten(),
)

#let page-title(title, aside: none) = block(below: 18pt, grid(
  columns: (auto, 1fr), align: (left + bottom, right + bottom), column-gutter: 1em,
  heading(title), aside,
))

#let document-style(body, size: 9.5pt, footer: none, margin: (x: 15mm, top: 15mm, bottom: 18mm)) = {
  set document(title: job.title)
  set page(paper: if job.paper == "a4" { "a4" } else { "us-letter" }, margin: margin, footer: text(7.5pt, soft, footer))
  set text(size, ink, font: "Literata", lang: "en", region: "gb", number-type: "lining")
  set par(leading: 0.58em, spacing: 0.95em)
  show heading.where(level: 1): it => display(20pt, it.body)
  // A word too long for its column may break anywhere.
  show regex("[\p{Latin}\p{Greek}\p{Cyrillic}\d[:punct:]]{26,}"): it => it.text.clusters().join(sym.zws)
  body
}

#let gutter = 7mm

// Columns of equal length, which Typst's own are not.
#let side-by-side(count, cells, lay) = grid(
  columns: count * (1fr,), column-gutter: gutter,
  ..cells.chunks(calc.max(1, calc.ceil(cells.len() / count))).map(lay),
)

// It moves whole to the next column or page, unless that would leave a large hole.
#let together(body, width: 240pt, most: 170pt, ..style) = context block(
  width: 100%, breakable: measure(body, width: width).height > most, ..style, body,
)

// A little smaller, if that saves a page.
#let squeezed(body, width, height) = {
  let sizes = (1em, 0.95em, 0.9em, 0.85em, 0.8em)
  let size = sizes.find(size => measure(text(size, body), width: width).height <= height)
  if size == none { body } else { text(size, body) }
}

// Ruled lines take up whatever height a column's lists leave, so that there is room to write.
#let filled(lay, width, height) = {
  let lines = range(36, 0, step: -1).find(lines => measure(lay(lines), width: width).height <= height)
  if lines == none { squeezed(lay(0), width, height) } else { lay(lines) }
}

#let notes(lines, fill: accent) = if lines > 1 {
  title-bar("Notes", "feather", fill: fill)
  v(-0.6em)
  ruled(lines)
}

#let brand = [#box(baseline: 20%, die(9pt))#h(0.5em)#display(1.1em, ink)[Sixside]]
