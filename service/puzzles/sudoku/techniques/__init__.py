"""The deductions that people make. Each technique reads pencil marks and yields what it finds, changing nothing."""
