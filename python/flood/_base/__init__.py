"""What every layer uses: errors, wording, notes and files."""
