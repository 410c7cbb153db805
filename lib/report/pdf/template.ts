import { BLOCK_LAYOUTS } from "./block-layouts";

export const LOGO = String.raw`
#let logo = json(bytes(sys.inputs.logo))
#let logo = if logo != none {
  box(width: 150pt, height: 56pt, layout(room => {
    let picture = image.with(bytes(logo), format: "png", alt: "Logo")
    let natural = measure(picture(height: room.height))
    if natural.width > room.width { picture(width: room.width) } else { picture(height: room.height) }
  }))
}`;

/** Lays out a `Report` and says nothing of its own. The text arrives as JSON, so Typst never reads it as markup. */
export const TEMPLATE = String.raw`
#let report = json(bytes(sys.inputs.report))
#let theme = json(bytes(sys.inputs.theme))
#let (ink, muted, line: edge, grid: hairline, wash, accent) = theme.colours.pairs().map(((k, v)) => (k, rgb(v))).to-dict()

#let bold = text.with(weight: 600)
#let small = text.with(size: 8pt, fill: muted)
#let rule = line(length: 100%, stroke: 0.5pt + edge)
#let shorten(name, most) = {
  let letters = name.replace("\n", " ").clusters()
  if letters.len() > most { letters.slice(0, most).join() + "…" } else { letters.join() }
}
${LOGO}
${BLOCK_LAYOUTS}

#set document(title: report.status + ": " + report.title, author: if report.lab.name == "" { () } else { report.lab.name })
// Inter's contextual forms would turn a typed "->" into an arrow.
#set text(font: theme.fonts, fallback: false, size: 9.5pt, fill: ink, lang: "en", region: "gb", features: (calt: 0))
#set text(top-edge: 0.75em, overhang: false)
#set par(leading: 0.62em, spacing: 1.1em)
#set page(
  paper: "a4",
  margin: (x: 22mm, top: 24mm, bottom: 24mm),
  footer-descent: 9pt,
  header: context if here().page() > 1 {
    small(grid(columns: (3fr, 2fr), column-gutter: 16pt, align: (left, right), shorten(report.title, 60), shorten(report.lab.name, 40)))
  },
  footer: context {
    rule
    // In the body, this mark could fall on a page of its own.
    if here().page() == counter(page).final().first() {
      place(top + center, dy: -3pt, box(fill: white, inset: (x: 10pt), small(report.end)))
    }
    v(-4pt)
    small(grid(columns: (1fr, auto), column-gutter: 16pt, shorten(report.status, 145), [Page #here().page() of #counter(page).final().first()]))
  },
  // In front, so that no shaded box hides it.
  foreground: if report.watermark != none {
    rotate(-50deg, bold(size: 130pt, fill: ink.transparentize(93%), upper(report.watermark)))
  },
)

// A long word may break anywhere. Typst would drop a space of no width at all.
#show regex("\S{24,}"): word => word.text.clusters().join(h(0.001pt))

// A hash fits on one line.
#show regex("[0-9a-f]{64}"): set text(size: 8pt)

// Asked for a weight that we lack, Typst would prefer a font of the same name on the machine.
#show: body => if theme.regularOnly == "" { body } else {
  show regex("[" + theme.regularOnly + "]+"): set text(weight: 400)
  body
}

#show heading: it => {
  let top = it.level == 1
  set text(weight: 600, size: if top { 14pt } else { 10.5pt })
  block(above: if top { 28pt } else { 18pt }, below: if top { 13pt } else { 9pt }, sticky: true, {
    if it.numbering != none { text(fill: accent, (it.numbering)()) + h(9pt) }
    it.body
  })
}
#show outline.entry: it => {
  let top = it.level == 1
  let number = (it.element.numbering)()
  set text(weight: 600) if top
  block(above: if top { 11pt } else { 6.5pt }, link(it.element.location(), grid(
    columns: (52pt, 1fr, 22pt),
    align: (left, left, right + bottom),
    number, [#it.body() #box(width: 1fr, line(length: 100%, stroke: (paint: edge, thickness: 0.5pt, dash: "dotted")))], it.page(),
  )))
}

#grid(
  columns: if logo == none { 1fr } else { (1fr, auto) },
  column-gutter: 20pt,
  {
    set par(spacing: 0.9em)
    par(bold(size: 13pt, report.lab.name))
    for words in (report.lab.address, report.lab.accreditation) { par(text(size: 8.5pt, fill: muted, words)) }
  },
  ..if logo != none { (align(right, logo),) },
)
#line(length: 100%, stroke: 1pt + accent)
#v(1fr)
#block(above: 20pt, below: 16pt, bold(size: 10pt, fill: accent, report.status))
#block(below: 14pt, bold(size: if report.title.len() > 80 { 15pt } else { 24pt }, report.title))
#block(below: 30pt, text(size: 11pt, fill: muted, report.subtitle))
#fact-list(report.facts)
#v(1.5fr)
#text(size: 9pt, statement(report.notice))

#pagebreak()
#outline(title: "Contents", depth: 2)

// The summary has a page to itself, and the annexes start on a new one.
#let first-annex = report.sections.position(section => section.at("annex", default: false))
#for (index, section) in report.sections.enumerate() {
  if index in (0, 1, first-annex) { pagebreak(weak: true) }
  heading(numbering: (..) => section.number, section.title)
  for (place, item) in section.blocks.enumerate() {
    let next = section.blocks.at(place + 1, default: (kind: none))
    let introduces = item.kind == "paragraph" and next.kind in ("table", "facts", "figure")
    if introduces { block(sticky: true, par(item.text)) } else { layouts.at(item.kind)(item) }
  }
}
`;
