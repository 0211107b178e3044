"""Users' own assets: finding them, importing them, their catalog files, and their text."""
