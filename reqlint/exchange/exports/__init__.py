"""What `export` writes: a module per format."""
