"""The pixel font and the logo."""
