"""What can be done with a puzzle. Each operation is written once, and knows no single kind."""
