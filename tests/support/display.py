"""A private X server."""

import subprocess
from contextlib import contextmanager


@contextmanager
def x_server():
    """Gives the name for DISPLAY."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
