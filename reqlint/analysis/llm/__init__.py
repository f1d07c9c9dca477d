"""What a language model is asked about a project. All that comes of it is a suggestion."""
