rule: wording/vague-term
fail:
  each word is marked:
    text: The panel shall be intuitive and robust.
    marks:
    - intuitive
    - robust
  a demanded quality:
    text: The arm shall be light and quiet.
    marks:
    - light
    - quiet
  a graded property:
    text: The gate shall have a high opening speed.
    marks:
    - high
  an approximation:
    text: The arm shall weigh about 8 kg.
    marks:
    - about
  a deadline does not measure an amount:
    text: The gate shall provide adequate light within 2 s.
    marks:
    - adequate
  a phrase of the project:
    text: The gate shall feel premium.
    marks:
    - premium
    settings:
      words:
        vague-terms:
          add:
          - premium
pass:
  a name:
    text: The gate shall accept the Easy Park card.
  quoted:
    text: The gate shall show "Good morning".
  a set term:
    text: The gate shall have a normally open contact.
  measured:
    text: The battery shall hold sufficient charge for at least 8 h of use.
  a colour:
    text: The arm shall be light grey.
  a logic level:
    text: The enable line shall be low.
  a topic:
    text: The gate shall show information about 3 car parks.
  a glossary term:
    text: The gate shall use the robust estimator.
    terms:
    - term: robust estimator
  removed by the project:
    text: The gate shall be robust.
    settings:
      words:
        vague-terms:
          remove:
          - Robust
