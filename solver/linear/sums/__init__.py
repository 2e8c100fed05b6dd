"""The one pass over the points, which reduces them to the few sums that every fit needs."""
