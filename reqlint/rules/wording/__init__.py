"""What a program can check of the INCOSE Guide to Writing Requirements."""
