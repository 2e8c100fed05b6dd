"""Opening, saving, keeping and exporting, with their dialogs."""
