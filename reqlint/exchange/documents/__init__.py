"""Specifications written as prose. Each reader yields blocks, and `pipeline` makes a document of them."""
