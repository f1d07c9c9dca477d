- id: reqlint
  name: reqlint
  description: Stop the requirement errors that this commit introduces.
  entry: reqlint lint --staged
  language: python
  files: \.(ya?ml|md)$
  # A commit that only deletes a parent names no file.
  always_run: true
  # Each process would read the whole project and repeat the same findings.
  require_serial: true
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: "3.2.0"
