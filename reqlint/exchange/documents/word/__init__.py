"""Word files, and those that LibreOffice turns into Word files."""
