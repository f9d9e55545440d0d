// The rules in two columns, at the largest size that fits the page.

#import "style.typ": *

#let section(data) = {
  set par(spacing: 0.85em, leading: 0.52em)
  title-bar(data.title, data.icon)
  for part in data.parts {
    if type(part) == array { par(rich(part)) } else { block(above: 0.7em, below: 0.9em, text(0.94em, chances(part))) }
  }
}

#let reference(data) = {
  page-title("The rules on one page", aside: display(if data.rules.len() > 36 { 9.5pt } else { 12pt }, accent, data.rules))
  block(height: 1fr, layout(room => {
    let width = (room.width - gutter) / 2
    let blocks(size) = data.sections.map(each => block(width: width, text(size, section(each))))
    let fit(size) = {
      let heights = blocks(size).map(each => measure(each).height + 1.6 * size)
      let tallest(split) = calc.max(heights.slice(0, split).sum(), heights.slice(split).sum())
      let split = range(1, heights.len()).sorted(key: tallest).first()
      (size: size, split: split, spare: room.height + 1.6 * size - tallest(split))
    }
    let best = fit(9.6pt)
    while best.spare < 0pt and best.size > 2pt {
      best = fit(best.size * calc.min(0.985, calc.pow(room.height / (room.height - best.spare), 0.6)))
    }
    let parts = blocks(best.size)
    // A column that is nearly full is spread to the foot of the page.
    let column(parts) = {
      let spare = room.height - parts.map(each => measure(each).height).sum()
      stack(spacing: calc.min(3.2 * best.size, spare / calc.max(1, parts.len() - 1) - 0.1pt), ..parts)
    }
    grid(columns: (width, width), column-gutter: gutter, column(parts.slice(0, best.split)), column(parts.slice(best.split)))
  }))
  if data.plans.len() > 0 {
    pagebreak()
    page-title("Enemy plans", aside: small[A house rule. Rolls, damage and spells stay as they are.])
    for pair in data.plans.chunks(2) {
      block(below: 2.2em, grid(columns: (1fr, 1fr), column-gutter: gutter, ..pair.map(section)))
    }
  }
  if data.classes.len() > 0 {
    pagebreak()
    page-title("The classes", aside: small[A new hero has what is innate, and picks one more.])
    for pair in data.classes.chunks(2) {
      block(below: 2.2em, grid(columns: (1fr, 1fr), column-gutter: gutter, ..pair.map(section)))
    }
  }
}
