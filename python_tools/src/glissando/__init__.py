"""Swipes and handwriting to words.

>>> from glissando import Recognizer, Stroke
>>> ink = [Stroke(x=[0.55, 0.85, 0.65], y=[0.17, 0.15, 0.18], t=[0, 180, 330])]
>>> Recognizer.load().decode(ink)[0].text
'you'
"""

import lazy_loader

# The names are in __init__.pyi. Each is imported when it is first used, since NumPy alone would
# double the time of `glissando --help`.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
