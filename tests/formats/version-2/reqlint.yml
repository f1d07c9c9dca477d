sources: [specs]
gate:
  measurements: [bench.csv]
  results: [junit.xml]
  margin: 2
