# Every setting is optional.
title: Requirements
sources: [requirements-src]

# rules:
#   ears: warning          # relax a group while you adopt a specification
#   wording/pronoun: off
# fields:
#   safety_level: {type: choice, values: [A, B, C, D]}
