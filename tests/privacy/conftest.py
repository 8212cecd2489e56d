from tests.blocks import site  # noqa: F401
