"""Charts as plain values, the pyqtgraph scenes that show them, and their printed form."""
