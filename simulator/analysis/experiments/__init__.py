"""What a question sets up and plays."""
