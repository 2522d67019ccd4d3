"""The tiling surfaces: a shared palette and brushes, then a module for each kind of surface."""
