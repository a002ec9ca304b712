"""`kiln check SCHEMA`: report every mistake, and say nothing if there is none."""

import argparse

from kiln.commands import add_schema_arguments, load


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_schema_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    load(arguments)
    return 0
