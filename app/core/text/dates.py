"""Where x is dates, it counts days since an origin."""

from datetime import datetime, timedelta


def as_date(origin: str, days: float) -> str | None:
    """The moment `days` after the origin's midnight, without a time where it is midnight."""
    try:
        moment = datetime.fromisoformat(origin) + timedelta(seconds=round(days * 86400))
    except (OverflowError, ValueError):
        return None
    return moment.isoformat(" ").removesuffix(" 00:00:00")
