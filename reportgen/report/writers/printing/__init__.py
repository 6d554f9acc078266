"""What a PDF needs beside its engine: page breaks, places for the figures, and a browser to fall back on."""
