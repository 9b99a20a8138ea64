"""Small databases of invented data to try the model on, and the code that builds them."""
