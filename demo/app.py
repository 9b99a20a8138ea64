"""BRIDGE Explorer. Start it with `bridge-sql demo`, or with `streamlit run demo/app.py`."""

from explorer.page import draw  # Streamlit puts this file's folder on sys.path

draw()
