"""The steps from a number in a sentence to a limit, which `language.limits` puts together."""
