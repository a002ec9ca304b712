"""What every stage uses: errors, limits, numbers, text and writing files."""
