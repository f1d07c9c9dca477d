"""The sections of `reqlint.yml`. The reader and the JSON Schema follow their annotations."""
