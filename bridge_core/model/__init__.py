"""The tagged sequence, the encoder, the pointer-generator and checkpoint files."""
