"""Answers for two outside programs. It reads a JSON list of jobs, each with a TRF text, and prints a list of answers."""

import json
import sys
import tempfile
from pathlib import Path

from gacrux.tiebreakchecker import tiebreakchecker
from py4swiss.engines import DutchEngine
from py4swiss.engines.common import PairingError
from py4swiss.trf import TrfParser


def standings(file, system):
    """Each player's points, Buchholz and Sonneborn-Berger, by FIDE's checker."""
    out = file.with_suffix(".txt")
    sys.argv = ["", "-i", str(file), "-o", str(out), system, "-dT", "-t", "PTS", "BH", "SB"]
    tiebreakchecker().common_main()
    return [[float(cell) for cell in line.split("\t")[2:]] for line in out.read_text().splitlines()[1:]]


def pairings(file):
    """The next round by FIDE's Dutch system, with 0 for the bye, or None if its rules allow none."""
    try:
        return [[pair.white, pair.black] for pair in DutchEngine.generate_pairings(TrfParser.parse(file))]
    except PairingError:
        return None


answers = []
with tempfile.TemporaryDirectory() as folder:
    file = Path(folder) / "league.trf"
    for job in json.load(sys.stdin):
        file.write_text(job["trf"])
        answers.append(standings(file, job["system"]) if "system" in job else pairings(file))
print(json.dumps(answers))
