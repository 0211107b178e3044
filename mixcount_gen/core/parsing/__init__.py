"""Reading text, numbers, tables and YAML as people really type and save them."""
