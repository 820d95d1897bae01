"""Report sections, themes, message catalogues and starter specs."""
