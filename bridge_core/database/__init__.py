"""The user's file: opening, schema, keys, cell values and guarded execution."""
