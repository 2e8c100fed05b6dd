"""What is said of a fit, worded once for the window, the command line and the exports."""
