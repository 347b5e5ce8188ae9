"""The page on the method shows what the prover really does."""

import runpy

from support import ROOT


def test_the_pictures_are_those_of_the_provers_own_proof():
    drawn = runpy.run_path(str(ROOT / "scripts" / "method_pictures.py"))["pictures"]()
    folder = ROOT / "docs" / "method"
    assert drawn == {path.name: path.read_text("utf-8") for path in folder.iterdir()}
