"""The command line. Each command imports what it needs when it runs, so that `--help` is instant."""

import io
import logging
import sys

from mixcount_gen.cli import baseline, exporting, rendering, runs, scoring  # noqa: F401  they add commands to `app`
from mixcount_gen.cli.assets import assets
from mixcount_gen.cli.commands import app
from mixcount_gen.core.errors import MixCountError

app.add_typer(assets, name="assets")


def main() -> None:
    logging.basicConfig(format="%(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name that the terminal cannot show is no reason to stop
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="mixcount-gen")
    except (MixCountError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(getattr(error, "exit_status", 1))
