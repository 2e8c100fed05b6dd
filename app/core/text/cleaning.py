"""Users' text made safe to show or write. Labels, reports, code and the terminal all use this."""

import unicodedata

_NAMED = {"α": "alpha", "β": "beta", "γ": "gamma", "λ": "lambda", "σ": "sigma", "χ": "chi"}
_NAMED |= {"μ": "mu", "θ": "theta", "φ": "phi", "π": "pi", "²": "^2", "³": "^3", "∞": "infinity"}
_NAMED |= {"−": "-", "–": "-", "±": "+/-", "“": '"', "”": '"', "…": "...", "×": "*"}
_SPELT_OUT = str.maketrans(_NAMED) | str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
# By Unicode category. A surrogate stands for a byte of a file name that is not UTF-8.
_REPLACEMENTS = {"Cc": " ", "Cf": " ", "Zl": " ", "Zp": " ", "Cs": "\N{REPLACEMENT CHARACTER}"}
_NOT_IN_XML = str.maketrans("\ufffe\uffff", "  ")


def one_line(text: object) -> str:
    """Valid in UTF-8 and XML, without line breaks, escapes or marks that reorder the display."""
    line = str(text)
    if line.isprintable():
        return line
    return "".join(_REPLACEMENTS.get(unicodedata.category(c), c) for c in line).translate(
        _NOT_IN_XML
    )


def spelt_out(text: str) -> str:
    """With the subject's notation in ASCII, which every compiler and terminal takes."""
    return text.translate(_SPELT_OUT)
