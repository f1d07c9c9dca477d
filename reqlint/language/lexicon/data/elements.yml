# The words that tell a requirement's category and its elements.

# Names
# They stand before a name and are no part of it.
quantifiers: >
  only, just, also, multiple, several, various, many, other, same, own, given, respective, corresponding, relevant,
  certain, following, specific, particular, single, specified, appropriate, associated, different, individual,
  arbitrary, it's
# "each of the pumps" speaks of pumps, and so does "a set of pumps".
partitives: >
  each, all, any, none, both, either, neither, one, some, most, set, pair, series, variety, kind, kinds, subset,
  combination
# They follow their noun: "the memory available", "keep the door open".
postpositives: >
  able, active, applicable, available, capable, closed, compatible, compliant, due, equal, free, inactive, larger,
  less, greater, longer, more, necessary, open, present, prior, ready, relative, relevant, operational, responsible,
  smaller, suitable, sufficient, unchanged, visible
# They open a phrase about the noun before them.
linking-participles: >
  allowing, belonging, consisting, containing, describing, enabling, having, indicating, living, requiring,
  residing, showing, stating
# A name with "of" inside is one name, and has no owner.
compounds: >
  angle-attack, bill-materials, centre-gravity, center-gravity, centre-mass, center-mass, chain-custody,
  coefficient-friction, coefficient-performance, degree-freedom, degree-protection, degrees-freedom,
  depth-discharge, end-life, end-line, end-train, field-view, internet-things, level-service, line-sight,
  means-escape, moment-inertia, point-care, point-sale, quality-service, range-motion, rate-change, rate-climb,
  rate-turn, right-way, state-charge, state-health, system-systems, time-day, time-flight
# "the driver's cab" is a kind of cab, where "the tram's cab" is a part of the tram.
people: >
  administrator, attendant, captain, child, children, conductor, crew, customer, dispatcher, doctor, driver,
  engineer, installer, master, men, nurse, programmer, operator, owner, passenger, patient, pilot, rider,
  supervisor, surgeon, technician, user, women, worker
# They end a name that may have "and" inside: "the heating and ventilation system".
wholes: >
  system, systems, subsystem, subsystems, unit, module, equipment, software, plant, centre, center, panel, assembly
# They describe a parameter, and name no owner: "the peak current", "the ram speed".
measuring: >
  absolute, active, actual, allowable, allowed, ambient, annual, average, axial, clear, continuous, cruise, daily,
  design, dry, dynamic, effective, electric, electrical, empty, end-to-end, external, full, gross, horizontal, idle,
  initial, inner, input, internal, lateral, maximum, mean, measurement, minimum, net, nominal, normal, outer,
  output, overall, peak, position, recovery, relative, response, service, standby, static, steady-state, storage,
  supply, take-off, thermal, top, total, usable, useful, vertical, wet, worst-case
# They name nothing that a graph could show.
empty: >
  anything, case, everything, example, following, item, means, mechanism, nothing, one, ones, other, others,
  something, thing, things, way, ability, capability, capabilities, facility, functionality, option, possibility,
  support, action, actions, call, change, data, decision, function, functions, information, order, ratio, result,
  time, value
# One of these before a name leaves it the same thing: "the failed pump".
passing-states: >
  affected, damaged, defective, failed, failing, faulty, functioning, healthy, operational, recovered, reintegrated,
  remaining, repaired, surviving
# Acronyms that nobody spells out.
short-forms: >
  sw=software, hw=hardware, fw=firmware

# Functions
# What follows "to" or "for" after one of these is the function: "a mechanism to lock a mutex".
means: >
  ability, api, capabilities, capability, facility, framework, function, functionality, interface, means, mechanism,
  mechanisms, method, option, support, way
functions: >
  access, behavior, behaviour, priority, state, states, ability, capabilities, capability, feature, features,
  function, functionality, functions, mode, modes
# The verb of "The speed shall be ...".
linking: be, remain, stay, exceed, reach, equal, lie, range, fall, drop, go, rise
# A state or another verb follows these, and no object.
becoming: appear, become, continue, remain, stay
# The verb of "shall have a speed of ...".
possessing: >
  have, achieve, attain, offer, provide, deliver, maintain, reach, exhibit, feature, sustain, support, keep,
  guarantee, ensure, give, produce, generate, develop

# Design constraints
complying: abide, adhere, comply, conform, obey
# These demand compliance if a norm follows, and most often if nothing else is said.
meeting: adopt, fulfil, fulfill, meet, satisfy
following: >
  apply, employ, follow, implement, observe, pass, respect, use, utilise, utilize, reflect, embody, honour, honor
norms: >
  act, annex, approach, architecture, code, codes, concept, convention, conventions, criteria, criterion, decree,
  directive, directives, guidance, guide, guideline, guidelines, handbook, law, laws, legislation, methodology,
  norm, norms, ordinance, paradigm, philosophy, policies, policy, practice, practices, principle, principles,
  provisions, regulation, regulations, requirements, rule, rules, specification, specifications, standard,
  standards, statute
# "the principle of least privilege" is "least privilege".
principles: principle, principles, concept, philosophy
certifying: accredit, approve, certify, qualify
# What is done to a system before it runs.
engineering: >
  approve, assess, build, certify, classify, code, construct, design, develop, document, engineer, implement,
  license, manufacture, program, qualify, rate, test, validate, verify, write, base
undertakings: >
  architecture, arrangement, commissioning, configuration, construction, design, development, disposal,
  documentation, installation, labeling, labelling, layout, manufacture, placement, planning, procurement, routing,
  selection, siting, sizing, zoning
citing: >
  in accordance with, according to, in compliance with, in conformance with, in conformity with, in line with,
  as per, per, compliant with, compliant to, conformant with, conformant to, consistent with, conforming to,
  complying with, pursuant to, as specified in, as specified by, as defined in, as defined by, as required by,
  as laid down in, as set out in, subject to
# Bodies and series whose name opens the designation of a standard.
standards: >
  aami, ansi, api, arinc, arp, as, asme, ashrae, astm, autosar, bs, ccsds, cenelec, cfr, cispr, cs, csa, din, dnv,
  do, ecss, en, etsi, eu, far, fcc, fips, fmvss, gb, gdpr, hipaa, iata, icao, iec, ieee, imo, ipc, isa, iso, itu,
  jis, marpol, mil, misra, nasa, nema, nfpa, nist, osha, owasp, pci, posix, reach, rfc, rohs, rtca, sae, solas, uic,
  ul, unece, vde, wcag

# Interfaces
# With "with" or "to" straight after them, these join two systems.
joining: >
  attach, communicate, connect, cooperate, coordinate, couple, dock, integrate, interact, interconnect, interface,
  interlock, interoperate, interwork, link, mate, network, pair, plug, synchronize, synchronise, talk, wire
# With an object and then "with": "exchange data with".
exchanging: communicate, exchange, share, synchronize, synchronise
# These describe an interface if the sentence names the link: "send the count to the server over Modbus".
conveying: >
  accept, acquire, deliver, download, export, forward, import, obtain, output, provide, publish, read, receive,
  report, send, stream, supply, transfer, transmit, upload
links: >
  api, apis, bus, communication, communications, connection, connections, connectivity, connector, connectors,
  integration, interconnection, interface, interfaces, interoperability, link, linkage, links, port, ports,
  protocol, protocols
protocols: >
  bacnet, bluetooth, can, canopen, dnp3, ethercat, ethernet, hl7, http, https, i2c, lin, lorawan, modbus, mqtt, nfc,
  ocpp, opc, profibus, profinet, rest, snmp, spacewire, spi, tcp, udp, usb, wi-fi, zigbee

# Physical requirements
composing: comprise, consist, contain, have, house, include, incorporate, feature, possess
built: >
  anodise, anodize, arrange, attach, bolt, build, cast, clad, coat, color, colour, compose, construct, cover,
  divide, enclose, equip, fabricate, finish, fit, form, furnish, galvanise, galvanize, house, install, insulate,
  line, locate, machine, make, manufacture, mold, mould, mount, paint, place, plate, position, provide, situate,
  supply, surround, weld
equipping: compose, divide, equip, fit, furnish, provide, supply
sizing: weigh, fit, occupy, measure, stand, reside
dimensions: mass, length, width, height, depth, thickness, diameter, radius, area, volume, size
# Other nouns for what can be seen on a system that is switched off.
features: >
  clearance, color, colour, dimension, dimensions, envelope, finish, footprint, gap, gauge, gradient, material,
  materials, pitch, shape, size, slope, spacing, span, wheelbase, wingspan, cross-section, headroom
# A length or a mass that tells how well something works.
working: >
  accuracy, braking, concurrent, simultaneous, cutting, detection, drilling, error, jump, lift, lifting, measuring,
  operating, resolution, stopping, turning
materials: >
  alloy, aluminium, aluminum, brass, bronze, ceramic, composite, concrete, copper, glass, iron, plastic,
  polycarbonate, rubber, steel, timber, titanium, wood
colours: amber, black, blue, brown, green, grey, gray, orange, purple, red, silver, white, yellow
