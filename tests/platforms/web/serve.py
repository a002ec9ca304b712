"""Serves a packaged game to this machine alone, until it is interrupted."""

import argparse
import contextlib
import functools
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")  # A reload must find the newest build.
        super().end_headers()

    def log_message(self, *_: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(usage="./dev play --web [GAME] [--port N]", prog="dev")
    parser.add_argument("folder", type=Path, help=argparse.SUPPRESS)
    # A browser keeps saves by address, so the default is the same every time.
    parser.add_argument("--port", metavar="N", type=int, default=8000, help="0 takes any free one")
    arguments = parser.parse_args()

    handler = functools.partial(Handler, directory=arguments.folder)
    try:
        server = ThreadingHTTPServer(("127.0.0.1", arguments.port), handler)
    except (OSError, OverflowError) as error:
        sys.exit(f"dev: cannot serve on port {arguments.port} ({error}); choose one with --port N")
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Open http://127.0.0.1:{server.server_port}/ to play. Ctrl+C stops.", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()
