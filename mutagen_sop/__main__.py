"""`python -m mutagen_sop` is the mutagen command."""

from mutagen_sop.cli.main import main

main()
