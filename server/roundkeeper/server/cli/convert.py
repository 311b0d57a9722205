"""`roundkeeper convert`."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer
import yaml

from roundkeeper.events.model.packs import Pack
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.server.cli.arguments import AsJson, whole_or_nothing
from roundkeeper.server.cli.conversion_report import say_report, totals
from roundkeeper.server.cli.output import complain, say, say_json
from roundkeeper.server.converting.sources import load_source
from roundkeeper.server.library.exporting import file_of


def convert(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="JSON from 5e-database or Improved Initiative."),
    ],
    rules: Annotated[str, typer.Option(metavar="ID", help="srd5 or freeform.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="PACK", help="A .json or .yaml file to write.")
    ],
    as_json: AsJson = False,
) -> None:
    """Make a pack from other tools' monsters, characters and spells."""
    from roundkeeper.server.converting import packs  # Slow to load, and `--help` needs none of it.

    packs.require_convertible(rules)
    if str(output) == "-" or output.suffix.lower() == ".toml":
        raise Refusal("bad_request", f"{output}: give -o a file that ends in .json or .yaml.")
    if output.exists() and any(each.exists() and output.samefile(each) for each in files):
        raise Refusal("bad_request", f"{output}: this is one of the files to convert.")
    sources = [load_source(each) for each in files]
    try:
        pack, report, *_ = packs.convert(sources, rules)
    except Refusal as refusal:
        *lines, last = refusal.message.split("\n")
        for line in lines:
            complain(line)
        raise Refusal(refusal.code, last) from None
    with whole_or_nothing(output) as file:
        file.write(_yaml(pack) if output.suffix.lower() in (".yaml", ".yml") else file_of(pack))
    if as_json:
        say_json(report)
    else:
        say_report(report)
        say(f"Wrote {output} for {rules}: {totals(report)}")


def _yaml(pack: Pack) -> bytes:
    plain = msgspec.json.decode(msgspec.json.encode(pack))
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    text: str = yaml.dump(
        plain, Dumper=dumper, sort_keys=False, allow_unicode=True, default_flow_style=None
    )
    return text.encode()
