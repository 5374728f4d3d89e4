"""For `python -m glissando`, and so for `torchrun -m glissando`."""

from glissando.cli import main

if __name__ == "__main__":
    main()
