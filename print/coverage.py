"""The characters that the print font has, known without loading it. A test holds this to the font."""

import re

_COVERED = (
    r"\u0020-\u007e\u00a0-\u0377\u037a-\u037f\u0384-\u038a\u038c\u038e-\u03a1\u03a3-\u03e1\u03f0-\u052f"
    r"\u1ab0-\u1abe\u1c80-\u1c88\u1d00-\u1df5\u1dfb-\u1f15\u1f18-\u1f1d\u1f20-\u1f45\u1f48-\u1f4d\u1f50-\u1f57"
    r"\u1f59\u1f5b\u1f5d\u1f5f-\u1f7d\u1f80-\u1fb4\u1fb6-\u1fc4\u1fc6-\u1fd3\u1fd6-\u1fdb"
    r"\u1fdd-\u1fef\u1ff2-\u1ff4\u1ff6-\u1ffe\u2000-\u2064\u2066-\u2071\u2074-\u208e\u2090-\u209c\u20a0-\u20bf"
    r"\u20f0\u2100-\u215f\u2184\u2189\u2c60-\u2c7f\u2de0-\u2e44\ua640-\ua69f\ua700-\ua7ae"
    r"\ua7b0-\ua7b7\ua7f7-\ua7ff\ua92e\uab30-\uab65\ufb00-\ufb06\ufe00\ufe20-\ufe2f\ufeff"
    r"\ufffc-\ufffd"
)
LOOK_ALIKES = {"−": "–"}
"""Characters that the font lacks, and what is printed in their place."""
NEEDS_SHAPING = re.compile("[\u0590-\u109f\u1700-\u1cff\ua800-\uaaff\uabc0-\uabff\ufb1d-\ufdff\ufe70-\ufefc]")
"""The scripts from Hebrew to Myanmar, and their like. The print font has none of them."""
_MISSING = re.compile(f"[^{_COVERED}{''.join(LOOK_ALIKES)}]")


def unprintable(text: str) -> list[str]:
    """
    >>> unprintable("Łukasz ♥ Şule")
    ['♥']
    """
    return _MISSING.findall(text)
