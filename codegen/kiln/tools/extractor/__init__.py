"""Runs the libTooling program in codegen/analyzer, which turns one C++ file into JSON."""
