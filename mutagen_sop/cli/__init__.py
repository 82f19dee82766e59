"""The mutagen command: one thin module for each subcommand."""
