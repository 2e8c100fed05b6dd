"""Text to and from people: numbers, dates, pasted values and safe labels."""
