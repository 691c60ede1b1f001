"""Phrases that several kinds use."""


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def rows_and_columns(rows: int, cols: int) -> str:
    return f"{plural(rows, 'row')} and {plural(cols, 'column')}"
