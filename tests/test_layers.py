import ast

import pytest

from tests.helpers import ROOT

LAYERS = ["game", "logs", "analysis", "bots", "views", "recorder", "commands"]


def imports_of(layer):
    for file in (ROOT / "fce_cli" / layer).glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield node.module
            elif isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_from_those_before_it(layer):
    used = {name.split(".")[1] for name in imports_of(layer) if name.startswith("fce_cli.")}
    assert used <= set(LAYERS[: LAYERS.index(layer) + 1])


def test_the_engine_reads_no_file_and_prints_nothing():
    assert not set(imports_of("game")) & {"yaml", "click", "pathlib", "os", "sys"}
