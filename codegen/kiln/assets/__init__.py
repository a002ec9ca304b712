"""Checks sheets, fonts and sounds, and writes the pack that `kiln::sdl` draws and plays from."""
