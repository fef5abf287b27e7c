"""The manual's page of every name in the kit, from the source."""

import ast
import inspect
from collections.abc import Iterator
from importlib import import_module
from types import ModuleType

from roundkeeper import kit
from roundkeeper.kit import testing

_PREFACE = """# The kit

Written from the source by `python -m scripts.generate`. [Writing a ruleset](rulesets.md) is the
guide. Later releases keep these names and members, but of `Table` and `State` only those members
that the guide shows."""


def kit_reference() -> str:
    inner = (getattr(kit, name) for name in kit.__all__)
    parts = (each for each in inner if inspect.ismodule(each) and "kit" in each.__name__)
    lines = [_PREFACE]
    for module in (kit, *parts, testing):
        lines += [f"\n## `{module.__name__}`\n", _first_paragraph(module.__doc__), ""]
        lines += ["| Name | Is |", "|---|---|"]
        lines += (f"| `{head}` | {about} |" for head, about in _rows(module))
    return "\n".join(lines) + "\n"


def _rows(module: ModuleType) -> Iterator[tuple[str, str]]:
    """What the module defines, and what it passes on from others by `__all__`."""
    body, exported = ast.parse(inspect.getsource(module)).body, getattr(module, "__all__", None)
    found = dict(_defined(body))
    for node in body:
        if isinstance(node, ast.ImportFrom) and node.module and exported:
            source = import_module("." * node.level + node.module, module.__package__)
            theirs = dict(_defined(ast.parse(inspect.getsource(source)).body))
            found |= {each.name: theirs[each.name] for each in node.names if each.name in theirs}
    return (found[name] for name in sorted(found) if exported is None or name in exported)


def _defined(body: list[ast.stmt]) -> Iterator[tuple[str, tuple[str, str]]]:
    for node, following in zip(body, [*body[1:], None], strict=True):
        match node:
            case ast.FunctionDef(name=name) if name[0] != "_":
                yield name, (_call(node), _first_paragraph(ast.get_docstring(node)))
            case ast.ClassDef(name=name) if name[0] != "_":
                members = ", ".join(f"`{head}`" for _, (head, _) in _defined(node.body))
                about = _first_paragraph(ast.get_docstring(node))
                yield name, (name, f"{about} Has {members}.".strip() if members else about)
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                note = following.value if isinstance(following, ast.Expr) else None
                if name[0] != "_":
                    words = str(note.value) if isinstance(note, ast.Constant) else ""
                    yield name, (name, _first_paragraph(words))


def _call(function: ast.FunctionDef) -> str:
    if any(ast.unparse(each).endswith("property") for each in function.decorator_list):
        return function.name
    for argument in ast.walk(function.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    arguments = ast.unparse(function.args).removeprefix("self").removeprefix("cls").lstrip(", ")
    return f"{function.name}({arguments})"


def _first_paragraph(docstring: str | None) -> str:
    return " ".join((docstring or "").partition("\n\n")[0].split())
