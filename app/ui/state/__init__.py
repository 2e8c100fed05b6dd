"""What the views share: the document with its history, background jobs and the plot's state."""
