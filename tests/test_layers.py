import ast
from pathlib import Path

import ssf_reid

PACKAGE = Path(ssf_reid.__file__).parent
# A module or package may import only from the lines above its own.
LAYERS = """
errors logs
pictures secret tables texts times
appearance
index records rerank
video vision
plugins
settings
pipeline network
gallery
calibrate
search
privacy evaluation
review
ingest
edge events feeding
live
site
demo hosts
models __init__
web
cli
__main__
"""
HEIGHTS = {name: n for n, line in enumerate(LAYERS.split("\n")) for name in line.split()}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{path} has a relative import"
            base = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for top, inner, *_ in (f"{base}{name.name}.".split(".") for name in node.names):
                if top == "ssf_reid":
                    yield inner if inner in HEIGHTS else "__init__"


def test_imports_point_one_way():
    upward = []
    for path in PACKAGE.rglob("*.py"):
        own = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        others = set(imported(path)) - {own}
        upward += [(str(path), other) for other in others if HEIGHTS[other] >= HEIGHTS[own]]
    assert upward == []
