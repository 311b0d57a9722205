"""`python -m tests.fuzz TARGET`: fuzz under atheris. Exits with 1 if anything is found."""

import argparse
import os
import resource
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from random import Random

from tests.fuzz.campaign import Campaign, judge

TARGETS = ("converting", "dice", "files", "logs", "wire")
_ADDRESS_SPACE = 4 * 2**30


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=float, default=600, help="how long to run for")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, help="keeps the corpus and the findings")
    parser.add_argument("--replay", type=Path, help="run one input, without atheris")
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_AS, (_ADDRESS_SPACE, _ADDRESS_SPACE))
    if options.replay:
        judge(import_module(f"tests.fuzz.targets.{options.target}"), options.replay.read_bytes())
    else:
        fuzz(options.target, options.seconds, options.seed, options.folder)


def fuzz(name, seconds, seed, folder):
    import atheris

    with atheris.instrument_imports(include=["roundkeeper"], enable_loader_override=False):
        target = import_module(f"tests.fuzz.targets.{name}")
        from tests.fuzz.sources import SOURCES

        seeds = dict.fromkeys(data for source in SOURCES for data in target.seeds(source))
    folder = folder or Path(tempfile.mkdtemp(prefix="roundkeeper-fuzz-"))
    corpus = folder / f"{name}-corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    for number, data in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(data)
    campaign = Campaign(name, target, folder)

    def attempt(data):
        if campaign.seconds >= seconds:
            print(campaign.summary(), flush=True)
            os._exit(bool(campaign.findings))  # libFuzzer never returns to Python
        campaign.attempt(data)

    def mutate(data, longest, seed):
        rng = Random(seed)
        if rng.random() < target.RAW_SHARE:
            return atheris.Mutate(data, longest)
        return target.mutate(data, rng)[:longest]

    flags = [f"-seed={seed}", f"-max_len={target.LONGEST}", f"-artifact_prefix={folder}/"]
    atheris.Setup([sys.argv[0], *flags, str(corpus)], attempt, custom_mutator=mutate)
    atheris.Fuzz()


main()
