# What other tools and people call reqlint's fields and values. Case, spaces and punctuation do not count.

columns:
  id: [id, identifier, uid, req id, requirement id, requirements id, requirement identifier, object identifier,
       object id, foreign id, unique id, item id, requirement number, requirement no, req no, req number,
       "req #", "requirement #", id number, anforderungs id, kennung, identifiant]
  text: [text, requirement, requirements, requirement text, req text, object text, primary text, statement,
         requirement statement, shall statement, description, requirement description, req description, desc,
         content, wording, specification, txt, anforderung, anforderungstext, beschreibung, exigence, texte,
         anforderungen, exigences, requisito, requisitos, requisiti, descripción, descrizione, descrição, eis, krav,
         vaatimus, wymaganie, wymagania, požadavek, gereksinim, требование, требования, изискване, изисквания,
         вимога, 需求, 需求描述, 要件, 要求事項, 요구사항]
  title: [title, name, summary, short name, short title, short text, object short text, short description,
          requirement title, requirement name, req title, req name, titel, titre]
  heading: [heading, object heading, chapter name, header, überschrift]
  level: [object level, outline level]
  section: [section, section title, section name, chapter, kapitel, abschnitt]
  parents: [parents, parent, parent id, parent ids, parent key, parent requirement, parent requirements,
            parent requirement id, parent req, parent req id, derived from, derives from, traces to, trace to,
            traced to, trace, traces, traceability, upstream, uplinks, out links, refines, satisfies,
            source requirement, fulfills, fulfils, derived from requirements, derived from requirement]
  children: [children, child, child id, child ids, child requirements, downstream, refined by, satisfied by]
  links/requires: [links requires, requires, depends on, dependencies]
  links/implements: [links implements, implements]
  links/details: [links details]
  links/conflicts: [links conflicts, conflicts, conflicts with]
  links/contradicts: [links contradicts, contradicts]
  links/similar: [links similar, similar to, duplicates]
  links/variant: [links variant, variant of]
  status: [status, state, requirement status, workflow state, approval status]
  verification: [verification, verification method, verification type, verify method, method of verification,
                 v method, verifikation]
  class: [class, object type, type, requirement type, req type]
  category: [category, kategorie]
  rationale: [rationale, requirement rationale, justification, reason, begründung]
  notes: [notes, note, comment, comments, remark, remarks, bemerkung, kommentar]
  tags: [tags, tag, labels, keywords]
  origin: [origin]
  derived: [derived]
  budget: [budget]
  waive: [waive]
  elements: [elements]
  limits: [declared limits]
  applies: [applies to variants]
  read-only/approvals: [approvals read-only]
  read-only/objections: [objections read-only]
  read-only/margin: [measured margin read-only]
  document: [document]
  document/title: [document title]
  document/kind: [document kind]
  document/refines: [document refines]
  document/applies: [document applies]
  document/rules: [document rules]
  document/notes: [document notes]

# These hold the ID only when no column has one of the names above.
lesser ids: [key, issue key, ref, reference, req, req ref, code, number, "no", nr, "#", item, item no, clause,
             absolute number]

relations:
  parents: [parent, parents, links, derive, derive req, derives, derives from, derived from, derived,
            derive requirement, refine, refines, satisfy, satisfies, fulfils, fulfills, realizes, realises,
            trace, traces, traces to, doors links, has parent, link, relation, relation type]
  children: [child, children, is parent of, refined by, satisfied by, decomposes to]
  links/requires: [requires, depends on, depends, dependency, needs]
  links/implements: [implements]
  links/details: [details]
  links/conflicts: [conflicts, conflicts with]
  links/contradicts: [contradicts]
  links/similar: [similar, similar to, duplicates]
  links/variant: [variant, variant of]

# A column of IDs with one of these words in its name is not taken for parents.
other than parents: [by, verifies, verification, validates, test, tests, tested, related, relates, see, also,
                     supersedes, replaces, old, previous, former, legacy, original, duplicate, copy, blocks,
                     blocked, child, children, lower, down, allocated, mitigates, affects, impacts, next,
                     successor, predecessor, part, unresolved]

status:
  draft: [proposed, new, open, in progress, in work, under review, review, wip, to do, pending]
  approved: [accepted, agreed, released, baselined, active, final, implemented, verified, done, complete,
             completed]
  retired: [deleted, obsolete, rejected, withdrawn, cancelled, canceled, removed, deprecated, superseded,
            inactive]

verification:
  test: [t, testing, tested, by test]
  analysis: [a, analyse, by analysis]
  inspection: [i, inspect, by inspection]
  demonstration: [d, demo, by demonstration]

class:
  header: [heading, section]
  info: [information, informative, informational, note, text]
  functional: [functional requirement, fr]
  non-functional: [non functional requirement, nfr]

truth:
  "true": ["yes", "y", x, "1", wahr, vrai, ja, oui]
  "false": ["no", "n", "0", falsch, faux, nein, non]

# The columns of a table of named values, after the one with the names. Any other label is that of a value.
limit columns:
  value: [value, values, limit, limits, requirement, specification, spec, range]
  minimum: [min, minimum, min value, minimum value, lower limit, lower bound, at least]
  maximum: [max, maximum, max value, maximum value, upper limit, upper bound, at most]
  unit: [unit, units, uom]
  # These give no demand.
  other: [typ, typical, goal, target, objective, example, default, measured, actual, result, estimate, note, notes,
          remark, remarks, comment, comments, description, condition, conditions]

# With one of these in its name, a range in such a table is to be coped with, and not to be kept within.
envelope words: [operating, operational, ambient, storage, survival, input, measuring, measurement, adjustment]

# In a column of links, these mean that there is none.
nothing: [none, n/a, na, "null", nil, nan, "#n/a"]
