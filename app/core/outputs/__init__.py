"""What the user has asked of the exports, the figure, the record and Predict."""
