"""Charts as plain values, and the pyqtgraph scenes that show them on screen and on paper."""
