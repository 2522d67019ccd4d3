"""Cresset's sounds. Importing a module of recipes registers its sounds; see master.py."""

from . import (ambience, chimes, combat, creatures, fights, flames, monsters, optics, places, space, steps,
               theme, world)
from .master import SOUNDS, render
from .signals import RATE
