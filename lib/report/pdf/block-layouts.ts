/** Typst that lays out each kind of `Block`, as `layouts`. */
export const BLOCK_LAYOUTS = String.raw`
// What is sure to be short is kept on one page. Anything longer may break, or it would run off the page.
#let bulk(value) = if type(value) == str { value.len() + 60 * value.matches("\n").len() } else {
  (if type(value) == array { value } else { value.values() }).map(bulk).sum(default: 0)
}
#let is-long(value) = bulk(value) > 700

#let fact-list(facts) = grid(
  columns: (142pt, 1fr),
  inset: (x, _) => (y: 4.5pt, right: if x == 0 { 10pt } else { 0pt }),
  stroke: (_, y) => if y > 0 { (top: 0.5pt + hairline) },
  ..facts.map(fact => (text(fill: muted, fact.label), fact.value).map(grid.cell.with(breakable: is-long(fact)))).flatten(),
)

#let cell(value) = if type(value) == str { value } else {
  set par(spacing: 0.8em)
  bold(value.strong)
  for line in value.at("details", default: ()) { parbreak() + line }
}

#let caption(it) = text(size: 8.5pt)[#bold(it.number) #h(4pt) #it.caption]

#let data-table(it) = block(above: 14pt, below: 14pt, breakable: it.rows.len() > 14 or is-long(it.rows), {
  block(sticky: true, below: 7pt, caption(it))
  set text(size: 8.5pt)
  let kinds = it.columns.map(column => column.kind)
  table(
    columns: kinds.map(kind => if kind == "wide" { 1fr } else { auto }),
    align: kinds.map(kind => if kind == "number" { right } else { left }),
    inset: (x: 7pt, y: 5pt),
    fill: (_, y) => if y == 0 { wash },
    stroke: (_, y) => (bottom: 0.5pt + if y == 0 { edge } else { hairline }),
    table.header(..it.columns.map(column => bold(column.title))),
    ..it.rows.map(row => {
      let breakable = is-long(row)
      row.zip(kinds).map(((value, kind)) => table.cell(breakable: breakable, {
        set text(number-width: "tabular") if kind == "number"
        // A column as wide as its content must leave room for the others.
        if kind == "text" and bulk(value) > 24 { block(width: 110pt, cell(value)) } else { cell(value) }
      }))
    }).flatten(),
  )
})

#let signs = (supported: "✓", inconclusive: "?", not-supported: "✗")

#let verdict(it) = {
  let look = if it.verdict == none { (colour: muted, sign: "–") } else { (colour: rgb(theme.verdicts.at(it.verdict)), sign: signs.at(it.verdict)) }
  block(width: 100%, inset: 12pt, breakable: false, stroke: (left: 2.5pt + look.colour, rest: 0.5pt + edge), {
    bold(size: 11pt)[#it.title #h(1fr) #text(fill: look.colour)[#look.sign #it.label]]
    grid(
      columns: (1.6fr, 1.3fr, 0.9fr, 1.05fr),
      column-gutter: 10pt,
      ..it.facts.map(fact => stack(spacing: 6pt, small(fact.label), bold(fact.value))),
    )
    if it.reasons.len() > 0 { line(length: 100%, stroke: 0.5pt + hairline) }
    set par(spacing: 0.9em)
    for reason in it.reasons { par(text(size: 9pt, reason)) }
  })
}

#let statement(words) = block(width: 100%, inset: 10pt, fill: wash, breakable: is-long(words), {
  set par(spacing: 0.85em)
  for line in words.split("\n") { par(line) }
})

#let layouts = (
  heading: it => heading(level: 2, numbering: (..) => it.number, it.text),
  list: it => list(..it.items),
  statement: it => statement(it.text),
  paragraph: it => par(it.text),
  narrative: it => block(width: 100%, inset: (left: 11pt, y: 2pt), stroke: (left: 1.5pt + edge), {
    block(sticky: true, below: 7pt, small(it.label))
    for words in it.paragraphs { par(words) }
  }),
  facts: it => block(breakable: it.facts.len() > 8 or is-long(it.facts), fact-list(it.facts)),
  table: data-table,
  figure: it => block(above: 14pt, below: 14pt, breakable: false, width: 100%, {
    align(center, image(bytes(it.svg), format: "svg", width: 400pt, alt: it.caption))
    block(above: 8pt, caption(it))
  }),
  verdict: verdict,
)
`;
