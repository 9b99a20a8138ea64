"""The app. It only lays out and draws what `bridge_core` returns."""
