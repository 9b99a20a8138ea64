import os

import nbformat
from nbclient import NotebookClient

from bridge_core.paths import DEMO, PACKAGE


def test_the_tour_runs_and_draws(tmp_path):
    notebook = nbformat.read(DEMO / "tour.ipynb", as_version=4)
    client = NotebookClient(notebook, timeout=300, resources={"metadata": {"path": str(tmp_path)}})
    client.execute(env={**os.environ, "PYTHONPATH": str(PACKAGE.parent)})
    outputs = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
    pages = "".join(output.get("text/html", "") for output in outputs)
    assert "In plain English" in pages
    assert "Science Fiction" in pages
    assert "Where the pointer looked" in pages
    assert sum("application/vnd.plotly.v1+json" in output for output in outputs) >= 3
