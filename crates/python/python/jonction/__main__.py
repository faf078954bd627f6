"""The `jonction` command."""

import signal
import sys

from jonction import _native


def main() -> int:
    # Python's handler only takes note of Ctrl-C, to act on it when Rust returns.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run(["jonction", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
