"""The Export dialog and its pages."""
