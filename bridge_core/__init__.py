"""BRIDGE text-to-SQL."""
