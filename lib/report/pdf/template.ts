/** Lays out a `Report` and says nothing of its own. The text arrives as JSON, so Typst never reads it as markup. */
export const TEMPLATE = String.raw`
#let report = json(bytes(sys.inputs.report))
#let theme = json(bytes(sys.inputs.theme))
#let (ink, muted, line: edge, grid: hairline, wash, accent) = theme.colours.pairs().map(((k, v)) => (k, rgb(v))).to-dict()
#let verdicts = (
  supported: (colour: rgb("#166534"), sign: "✓"),
  inconclusive: (colour: rgb("#92400e"), sign: "?"),
  not-supported: (colour: rgb("#b91c1c"), sign: "✗"),
)

#let margin = (x: 22mm, y: 22mm)
#let bold = text.with(weight: 600)
#let small = text.with(size: 8pt, fill: muted)
#let shorten(name, most) = if name.clusters().len() > most { name.clusters().slice(0, most).join() + "…" } else { name }

#set document(title: report.status + ": " + report.title)
// Inter's contextual forms would turn a typed "->" into an arrow.
#set text(font: theme.fonts, fallback: false, size: 9.5pt, fill: ink, lang: "en", region: "gb", features: (calt: 0))
#set text(top-edge: 0.75em, overhang: false)
#set par(leading: 0.62em, spacing: 1.1em)
#set page(
  paper: "a4",
  margin: margin,
  header: context if here().page() > 1 { small(shorten(report.title, 55)) },
  footer: context {
    line(length: 100%, stroke: 0.5pt + edge)
    v(-4pt)
    small[#report.status #h(1fr) Page #here().page() of #counter(page).final().first()]
  },
)

// A long word may break anywhere. Typst would drop a space of no width at all.
#show regex("\S{24,}"): word => word.text.clusters().join(h(0.001pt))

// Asked for a weight that we lack, Typst would prefer a font of the same name on the machine.
#show: body => if theme.regularOnly == "" { body } else {
  show regex("[" + theme.regularOnly + "]+"): set text(weight: 400)
  body
}

#set heading(numbering: "1")
#show heading: it => block(below: 11pt, sticky: true, bold(size: 13pt)[
  #box(width: 20pt, text(fill: accent, counter(heading).display()))#it.body
])
#show figure: set block(above: 16pt, below: 16pt)
#show figure.where(kind: table): set block(breakable: true)
#show figure.where(kind: table): set figure.caption(position: top)
#show figure.caption: it => block(width: 100%, sticky: it.kind == table, align(left, text(size: 8.5pt)[
  #bold[#it.supplement #context it.counter.display()] #h(4pt) #it.body
]))

#let fact-list(facts) = grid(
  columns: (128pt, 1fr),
  inset: (y: 4.5pt),
  stroke: (_, y) => if y > 0 { (top: 0.5pt + hairline) },
  ..facts.map(fact => (text(fill: muted, fact.label), fact.value)).flatten().map(grid.cell.with(breakable: false)),
)

#let fact-row(facts, columns) = grid(
  columns: columns,
  column-gutter: 10pt,
  ..facts.map(fact => stack(spacing: 6pt, small(fact.label), bold(fact.value))),
)

#let cell(value) = if type(value) == str { value } else {
  (bold(value.strong), ..value.at("details", default: ())).join(linebreak())
}

#let data-table(it) = figure(caption: it.caption, kind: table, {
  set text(size: 8.5pt, number-width: "tabular")
  table(
    columns: it.columns.map(column => if column.kind == "wide" { 1fr } else { auto }),
    align: it.columns.map(column => if column.kind == "number" { right } else { left }),
    inset: (x: 7pt, y: 5.5pt),
    fill: (_, y) => if y == 0 { wash },
    stroke: (_, y) => (bottom: 0.5pt + if y == 0 { edge } else { hairline }),
    table.header(..it.columns.map(column => bold(column.title))),
    ..it.rows.flatten().map(cell),
  )
})

#let verdict(it) = {
  let look = if it.verdict == none { (colour: muted, sign: "–") } else { verdicts.at(it.verdict) }
  block(width: 100%, inset: 12pt, breakable: false, stroke: (left: 2.5pt + look.colour, rest: 0.5pt + edge), {
    bold(size: 11pt)[#it.title #h(1fr) #text(fill: look.colour)[#look.sign #it.label]]
    fact-row(it.facts, (1.6fr, 1.3fr, 0.9fr, 1.05fr))
    if it.reasons.len() > 0 { line(length: 100%, stroke: 0.5pt + hairline) }
    set par(spacing: 0.9em)
    for reason in it.reasons { par(text(size: 9pt, reason)) }
  })
}

#let layouts = (
  paragraph: it => par(it.text),
  heading: it => block(sticky: true, bold[#it.number #it.text]),
  list: it => list(..it.items),
  statement: it => block(width: 100%, inset: 9pt, fill: wash, it.text),
  narrative: it => block(inset: (left: 9pt), stroke: (left: edge), small(it.label) + it.paragraphs.map(par).join()),
  facts: it => fact-list(it.facts),
  table: data-table,
  figure: it => figure(caption: it.caption, image(bytes(it.svg), format: "svg", width: 400pt, alt: it.caption)),
  verdict: verdict,
)

#block(below: 14pt, bold(size: 9pt, fill: accent, tracking: 0.04em, upper(report.status)))
#block(below: 12pt, bold(size: if report.title.len() > 80 { 14pt } else { 22pt }, report.title))
#block(text(size: 10.5pt, fill: muted, report.subtitle))
#line(length: 100%, stroke: 1pt + accent)
#fact-row(report.facts, (0.8fr, 0.8fr, 1.4fr, 1.4fr))
#block(width: 100%, inset: 9pt, above: 14pt, fill: wash, text(size: 9pt, report.notice))

#let end-mark = block(above: 24pt, grid(
  columns: (1fr, auto, 1fr),
  column-gutter: 10pt,
  align: horizon,
  line(length: 100%, stroke: 0.5pt + edge), small(report.end), line(length: 100%, stroke: 0.5pt + edge),
))

// A section that fits on a page is kept on one. The first follows the title, whatever its length.
#for (index, section) in report.sections.enumerate() {
  let body = {
    heading(section.title)
    for item in section.blocks { layouts.at(item.kind)(item) }
    if index == report.sections.len() - 1 { end-mark }
  }
  context {
    let height = measure(body, width: page.width - 2 * margin.x).height
    block(width: 100%, above: 24pt, breakable: index == 0 or height > page.height - 2 * margin.y, body)
  }
}
`;
