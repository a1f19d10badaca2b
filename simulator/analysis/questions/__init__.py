"""One module for each question: the function that asks it, and its answer."""
