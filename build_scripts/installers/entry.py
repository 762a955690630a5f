"""Where the frozen program starts."""

import multiprocessing
import sys

if __name__ == "__main__":
    # The window's process and the audit's workers are this same program, started again.
    multiprocessing.freeze_support()

    from reticent.cli import main

    # Someone who double-clicks the program expects to see it.
    clicked = len(sys.argv) == 1 and not (sys.stdin and sys.stdin.isatty())
    main(["--window"] if clicked else None, prog_name="reticent")
