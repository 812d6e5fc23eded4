"""The `sudoku-sat` command, which `python -m sudoku_sat` also runs."""

import signal
import sys

from . import _native


def main() -> int:
    """Run the command that `sys.argv` names, and return its exit code."""
    # Python would only note a Ctrl-C, and act on it once the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["sudoku-sat", *sys.argv[1:]], len(sys.orig_argv) - len(sys.argv))


if __name__ == "__main__":
    sys.exit(main())
