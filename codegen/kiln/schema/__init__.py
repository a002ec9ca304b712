"""From YAML to a checked `model`: `read` parses it, and `check` holds it to the `grammar`."""
