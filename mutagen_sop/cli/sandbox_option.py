"""The flag shared by every command that may run an agent's code."""

import click

unsafe_option = click.option(
    "--unsafe-no-sandbox",
    "unsafe",
    is_flag=True,
    help="Where bubblewrap is missing, run the shell and Python tools anyway, with all of your own access.",
)
