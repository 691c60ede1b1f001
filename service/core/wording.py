"""Phrases that several kinds use."""

from service.core.outcomes import plural


def rows_and_columns(rows: int, cols: int) -> str:
    return f"{plural(rows, 'row')} and {plural(cols, 'column')}"
