"""Tables as spreadsheets and test benches save them."""
