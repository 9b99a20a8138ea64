"""The question against the database: anchors, name matches, and which tables to show the model."""
