"""Cards, posters, props, handouts and booklets, as a PDF.

Describe what to print with a `PrintOrder` and hand it to `typesetting.render`. A process that
imports only `orders` never loads the typesetter.
"""
