"""Programs in a target's notation and arithmetic, and their check against the exact fit."""
