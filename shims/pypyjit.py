"""Stands in for PyPy's module of this name, with which solutions tune its compiler."""


def set_param(*_settings: str, **_values: int) -> None:
    pass
