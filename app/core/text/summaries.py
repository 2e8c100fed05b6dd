"""The words with which spreadsheets label what is worked out from readings, and is none itself."""

import re

WORDS = {
    "sum": r"(?:grand |sub-?)?totals?|sum|summe|gesamt|ergebnis|somme|suma|[合総小集]?計",
    "mean": r"mean|average|avg|ave|mittelwert|durchschnitt|moyenne|promedio|平均値?",
    "median": r"median|中央値",
    "sd": r"s\.?d|std|std?[ .]*dev|standard deviation|標準偏差",
    "sem": r"sem?|std?[ .]*err|standard error|標準誤差",
    "rsd": r"%? ?(?:rsd|cv) ?%?|変動係数",
    "variance": r"var|variance|分散",
    "min": r"min(?:imum)?|最小値?",
    "max": r"max(?:imum)?|最大値?",
    "range": r"range|範囲",
    "count": r"n|count|個数",
}
_LABEL = (
    "(?i)(?:" + "|".join(f"(?P<{k}>{v})" for k, v in WORDS.items()) + r")\.?(?: ?\(.*\))? ?[:：=]?"
)
# The titles of columns that often stand beside replicates.
_MEAN = rf"(?i)(?<![a-z])({WORDS['mean']}|{WORDS['median']})(?![a-z])"
_OTHER = r"(?i)(?<![a-z])(sd|std|stdev|sem|cv|rsd|dilution|dil)(?![a-z])|^n$|標準偏差|希釈"


def statistic_named(label: str) -> str | None:
    """The key in WORDS, if the label says no more than that."""
    found = re.fullmatch(_LABEL, label)
    return found.lastgroup if found else None


def titles_a_mean(title: str) -> bool:
    return bool(re.search(_MEAN, title))


def titles_no_reading(title: str) -> bool:
    """Such as a spread, a count or a dilution."""
    return bool(re.search(_OTHER, title))
