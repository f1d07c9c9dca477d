"""Documents to deliver: one model of blocks, which a Word writer and a PDF writer set."""
