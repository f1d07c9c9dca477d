// Sets what reqlint/report/documents/pdf.py puts into data.json. Its strings are shown, and never evaluated.
#let data = json("data.json")
#let (ink, grey, rule, shade, red) = ("1F3550", "595959", "B8C0C8", "E9EDF2", "B3261E").map(rgb)

// A word that is wider than its column would run over the next one.
#let long-word = regex("[^ \n]{" + str(data.longest_word + 1) + ",}")
#let words(string) = {
  let at = 0
  for found in string.matches(long-word) {
    [#string.slice(at, found.start)]
    let parts = found.text.matches(regex("[^/._\\\\-]{1,12}[/._\\\\-]?|.")).map(part => part.text)
    // Scripts without spaces have rules of their own for a break, and joined letters must stay joined.
    if found.text.contains(regex("[^\\p{Latin}\\p{Greek}\\p{Cyrillic}\\p{Common}]")) [#found.text] else {
      parts.map(part => [#part]).join(h(0.001pt))
    }
    at = found.end
  }
  [#string.slice(at)]
}

#let maths(term) = {
  let (kind, sign, parts) = term
  let each = if kind == "grid" { () } else { parts.map(maths) }
  let given(at) = if parts.at(at) != ("row", "", ()) { each.at(at) }
  if kind == "row" { each.sum(default: []) }
  else if kind in ("variable", "sign") { [#symbol(sign)] }
  else if kind == "words" { math.upright(text(sign)) }
  else if kind == "name" { math.op(sign) }
  else if kind == "space" { if sign == "\u{2009}" { math.thin } else { math.quad } }
  else if kind == "break" { linebreak() }
  else if kind == "fraction" { math.frac(..each) }
  else if kind == "stack" { math.vec(delim: none, ..each) }
  else if kind == "root" { math.root(given(1), each.at(0)) }
  else if kind == "accent" { math.accent(each.at(0), sign) }
  else if kind == "brace" { (if sign == "⏞" { math.overbrace } else { math.underbrace })(each.at(0)) }
  else if kind == "overline" { math.overline(each.at(0)) }
  else if kind == "underline" { math.underline(each.at(0)) }
  else if kind == "scripts" { math.attach(math.scripts(each.at(0)), b: given(1), t: given(2)) }
  else if kind == "limits" { math.attach(math.limits(each.at(0)), b: given(1), t: given(2)) }
  else if kind == "fenced" { math.lr(each.sum()) }
  else if kind == "grid" { math.mat(delim: none, ..parts.map(row => row.at(2).map(maths))) }
}

#let runs(all) = for run in all {
  if type(run) == str { words(run) } else if "term" in run { math.equation(maths(run.term)) } else {
    let shown = words(run.text)
    if "is_code" in run { shown = text(font: "DejaVu Sans Mono", size: 0.82em, shown) }
    if "is_bold" in run { shown = strong(shown) }
    if "is_italic" in run { shown = emph(shown) }
    if "is_struck" in run { shown = strike(shown) }
    if "is_underlined" in run { shown = underline(shown) }
    if "tone" in run { shown = text(fill: rgb(run.tone), shown) }
    if "address" in run { shown = link(run.address, underline(text(fill: ink, shown))) }
    shown
  }
}

#let grid-of(it) = {
  set text(size: it.size * 1pt + 0.5pt)
  set par(leading: 0.45em, spacing: 0.75em)
  let head = it.header.map(cell => table.cell(fill: shade, strong(runs(cell))))
  block(above: 10pt, below: 12pt, table(
    columns: it.widths.map(width => width * 1fr),
    align: it.alignments.map(name => (left: start, center: center, right: end).at(name)),
    inset: data.padding * 1pt,
    stroke: 0.4pt + rule,
    ..if head != () { (table.header(..head),) },
    ..for (is-short, cells) in it.rows {
      cells.map(cell => table.cell(breakable: not is-short, cell.map(runs).join(parbreak())))
    },
  ))
}

// What is too wide for the page is made smaller.
#let within-page(body) = layout(room => {
  let width = measure(body).width
  if width <= room.width { body } else { scale(room.width / width * 100%, reflow: true, box(width: width, body)) }
})

#let blocks(all) = for it in all {
  let kind = it.kind
  if kind == "heading" {
    heading(level: it.level, if it.number == "" { words(it.title) } else [#it.number#h(0.7em)#words(it.title)])
  } else if kind == "body" { par(runs(it.text)) }
  else if kind == "subheading" { block(sticky: true, above: 12pt, strong(runs(it.text))) }
  else if kind == "requirement" { block(sticky: true, above: 15pt, below: 6pt, text(fill: ink, strong(runs(it.text)))) }
  else if kind == "statement" { block(sticky: it.sticky, above: 6pt, below: 6pt, runs(it.text)) }
  else if kind == "detail" { block(above: 5pt, text(size: 9.5pt, runs(it.text)), below: 6pt) }
  else if kind == "caption" { align(center, block(above: 6pt, text(size: 9.5pt, emph(runs(it.text))))) }
  else if kind == "notice" { block(width: 100%, inset: 8pt, stroke: 0.8pt + red, runs(it.text)) }
  else if kind == "code" {
    block(width: 100%, inset: 6pt, fill: shade, text(font: "DejaVu Sans Mono", size: 8.5pt, runs(it.text)))
  } else if kind == "formula" { within-page(math.equation(block: true, maths(it.term))) }
  else if kind == "picture" { align(center, block(sticky: it.alt != "", image(it.file, width: it.width * 1pt, alt: it.alt))) }
  else if kind == "table" { grid-of(it) }
  else if kind == "quotation" { block(inset: (left: 12pt, y: 2pt), stroke: (left: 1.5pt + rule), blocks(it.blocks)) }
  else if it.start == none { list(indent: 6pt, spacing: 7pt, ..it.items.map(item => [#blocks(item)])) }
  else { enum(start: it.start, indent: 2pt, spacing: 7pt, ..it.items.map(item => [#blocks(item)])) }
}

#let margin-line(..cells) = text(size: 8.5pt, fill: grey, grid(
  columns: (1fr, auto, 1fr), column-gutter: 10pt, align: (left, center, right), ..cells,
))

#set document(title: data.title, author: data.organisation, date: none)
// A ligature or a hyphen would keep a reader's search from finding the word.
#set text(font: "Libertinus Serif", size: 11pt, ligatures: false, hyphenate: false)
#set par(leading: 0.55em, spacing: 9pt)
#set page(
  width: data.page.width * 1pt,
  height: data.page.height * 1pt,
  margin: (x: data.page.side * 1pt, y: data.page.top * 1pt),
)
#show heading: set text(fill: ink)
#show heading: set block(above: 20pt, below: 10pt)
#show heading.where(level: 1): set text(size: 15pt)
#show heading.where(level: 2): set text(size: 12.5pt)
#show outline.entry.where(level: 1): set block(above: 8pt)

#page[
  #text(size: 14pt, fill: grey, data.organisation)
  #v(1fr)
  #text(size: 14pt, fill: grey, data.project)
  #block(above: 14pt, below: 16pt, text(size: 26pt, fill: ink, weight: "bold", words(data.title)))
  #line(length: 100%, stroke: 1pt + ink)
  #block(above: 14pt, below: 30pt, text(size: 16pt, data.type))
  #grid(columns: 2, column-gutter: 20pt, row-gutter: 9pt, ..for (name, value) in data.labelled {
    (text(fill: grey, name), [#value])
  })
  #if data.status != "" { block(above: 30pt, text(size: 22pt, fill: red, weight: "bold", data.status)) }
  #v(1.6fr)
]

#set page(
  header: margin-line([#data.title], text(fill: red, strong(data.status)), [#data.reference]),
  footer: margin-line([#data.organisation], [#data.type], context [Page #counter(page).display("1 of 1", both: true)]),
)
#blocks(data.front)
#pagebreak(weak: true)
#outline(title: [Contents], depth: 3, indent: 1.2em)
#pagebreak(weak: true)
#blocks(data.body)
