# The defaults of a site. A project's own mkdocs.yml overrides them, key by key.
theme:
  name: material
  font: false # the system's fonts, so that no page asks another host
  logo: assets/reqlint.svg
  favicon: assets/reqlint.svg
  features: [navigation.sections]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to the dark theme}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to the light theme}
copyright: Published with reqlint
