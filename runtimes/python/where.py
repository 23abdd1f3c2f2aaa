"""Prints |the interpreter's file|the file behind it in a virtual environment|. Python 2 cannot parse this."""

import sys

base = getattr(sys, "_base_executable", "")
print(f"|{sys.executable}|{base}|")
