"""The language server. No other package knows the protocol."""
