"""The same as `glissando export`."""

import sys

from glissando.cli import main

if __name__ == "__main__":
    main(["export", *sys.argv[1:]])
