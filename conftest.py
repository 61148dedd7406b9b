"""The eval needs nothing from here. The project's own tests drive it through pytester."""

pytest_plugins = ["pytester"]
