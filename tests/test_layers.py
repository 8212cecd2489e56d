import ast
import re
from pathlib import Path

import ssf_reid

PACKAGE = Path(ssf_reid.__file__).parent
# The tiers of docs/architecture.md, lowest first. Each name may import only the names before it.
ORDER = """
errors texts threads times pictures descriptors records config
appearance index rerank
models video detection tracking
transport storage
identity search
privacy cases
pipeline evaluation
integrations
site __init__
demo web cli __main__
"""
HEIGHTS = {name: n for n, name in enumerate(ORDER.split())}
SQL = re.compile(r"\b(SELECT|INSERT|UPDATE|DELETE FROM|REPLACE INTO|PRAGMA|WHERE)\b|\bIN \(")


def sources():
    for path in PACKAGE.rglob("*.py"):
        tier = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        yield str(path.relative_to(PACKAGE)), tier, ast.parse(path.read_text(encoding="utf-8"))


def strings(tree):
    constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return [value for value in constants if isinstance(value, str)]


def loaded_by(tree):
    """The top-level names that a module imports, or names in a string to be loaded later."""
    names = [text for text in strings(tree) if re.fullmatch(r"ssf_reid(\.\w+)+(:\w+)?", text)]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), "imports are absolute"
            base = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names += [base + alias.name for alias in node.names]
    parts = (re.split("[.:]", f"{name}.") for name in names)
    return {
        inner if inner in HEIGHTS else "__init__" for top, inner, *_ in parts if top == "ssf_reid"
    }


def test_imports_point_down_the_tiers():
    upward = [
        (path, other)
        for path, tier, tree in sources()
        for other in loaded_by(tree)
        if HEIGHTS[other] > HEIGHTS[tier]
    ]
    assert upward == []


def test_a_module_loaded_by_name_counts_as_an_import():
    assert loaded_by(ast.parse('ENTRY = "ssf_reid.site.whole:serve_hosts"')) == {"site"}


def test_all_sql_is_in_storage():
    elsewhere = [
        path
        for path, tier, tree in sources()
        if tier != "storage"
        and (
            any(map(SQL.search, strings(tree)))
            or any(getattr(node, "attr", "").startswith("execute") for node in ast.walk(tree))
        )
    ]
    assert elsewhere == []
