"""Find the discourse connectives of French and English text, and their senses.

>>> import jonction
>>> [c.text for c in jonction.tag("Paul et Marie restent parce qu'il pleut.")]
["parce qu'"]
"""

from jonction._learning import evaluate, read, train
from jonction._native import VERSION, Document, detect_language
from jonction._results import Batch, Connective, Explanation, Tagged
from jonction._tagger import Tagger, explain, tag

__version__ = VERSION
__all__ = [
    "Batch",
    "Connective",
    "Document",
    "Explanation",
    "Tagged",
    "Tagger",
    "detect_language",
    "evaluate",
    "explain",
    "read",
    "tag",
    "train",
]
