"""The files of other requirements tools: a module per tool."""
