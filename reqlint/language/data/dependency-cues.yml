# What suggests the type of a dependency. Each list is one text of words with spaces between.

# Verbs that say what their subject is like, rather than what it does.
describing: >
  be consist contain include comprise have hold state list show give carry name identify specify itemise
  appear last cover use follow remain expire indicate present summarise take measure read look sound
# Words that bring in the means by which something is done.
means: using via through with by over against
# Words that bring in something that the response takes from elsewhere.
inputs: using from according based against per
# Words by which a demand overrides every condition.
absolute: always never regardless whatever irrespective except unless only circumstances times remain stay
# Verbs that only lead to the real one: "shall let the user export".
leading: let allow enable permit provide support offer
