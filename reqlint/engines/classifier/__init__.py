"""Label a text as a header, information, or a functional or non-functional requirement."""
