"""The window around the plot: its layout, actions, menus and start-up."""
