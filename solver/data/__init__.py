"""The points: shared columns, edited versions of them, and generated samples."""
