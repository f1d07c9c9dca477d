# A starting point for a safety project. It conforms to no standard: fit it to your own process.
title: Safety requirements
sources: [requirements-src]
# Other tools know this project's ReqIF objects by it, so leave it as it is.
project_id: ""

# Each product is judged on its own. For one product, delete this and each `applies`.
variants: [mains, portable]

# A hazard is covered when a requirement mitigates it, and verified when all that do are verified.
links:
  mitigates: {covers: true}

fields:
  # The lowest first. A child may not be lower than its parent.
  safety_level: {type: choice, values: [none, low, high], inherit: at-least}
  # A new owner lapses no review or approval.
  owner: {type: text, administrative: true}

# Put in the addresses that your people have as git's user.email. Each role needs a person of its own.
roles:
  lead: [lead@example.com]
  safety: [safety@example.com]

# To prove who approved, list the line of each person's .pub file, and turn on `signed_approvals` below.
# keys:
#   lead@example.com: ssh-ed25519 AAAA...
#   safety@example.com: ssh-ed25519 AAAA...

gate:
  # signed_approvals: true
  # Each role runs `reqlint review --waiting`, and then `reqlint review ID --as ROLE`.
  approvals:
    hazards: [safety]
    system: [lead, safety]
  documents:
    # Before a release, add `verified: 100`.
    hazards: {covered: 100}
