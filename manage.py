#!/usr/bin/env python
from kinroll.cli import main

if __name__ == "__main__":
    main()
