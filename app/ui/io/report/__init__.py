"""The report, or calibration record."""
