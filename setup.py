"""The wheel puts the app, the samples and the checkpoint inside `bridge_core`, so it claims no other name."""

from setuptools import find_packages, setup

SHIPPED = ("demo", "sample_dbs", "checkpoints")

setup(
    packages=[*find_packages(include=["bridge_core*"]), *(f"bridge_core.{name}" for name in SHIPPED)],
    package_dir={f"bridge_core.{name}": name for name in SHIPPED},
    package_data={f"bridge_core.{name}": ["**/*", ".streamlit/*"] for name in SHIPPED},
    exclude_package_data={"": ["**/*.pyc", "*.pyc"]},
    include_package_data=False,
)
