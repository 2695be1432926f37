"""What the referee starts, with the path of a file or a notebook that defines choose(turn)."""

import sys

if sys.version_info < (3, 9):
    sys.exit("Error: a bot needs Python 3.9 or later, and this is " + sys.version.split()[0])

from nimarena._runner import run

if __name__ == "__main__":
    run(sys.argv[1])
