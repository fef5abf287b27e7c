"""The window's look, which follows the pages', and the few kinds of widget that it has."""

import io
import tkinter as tk
from collections.abc import Callable
from tkinter import font, ttk

from PIL import Image

GROUND, RAISED, LINE, EDGE = "#14110f", "#302820", "#443a30", "#80715f"
TEXT, MUTED, LAMP, DANGER, GOOD = "#f5ecdc", "#c0b29c", "#f0b44c", "#ff8a75", "#93d99a"


def apply_style(root: tk.Tk) -> int:
    """Returns the height of a line of text in pixels, by which everything is spaced."""
    plain = font.nametofont("TkDefaultFont")
    plain.configure(size=max(10, plain.actual("size")))
    family, size, unit = plain.actual("family"), plain.actual("size"), plain.metrics("linespace")
    root.configure(background=GROUND)
    style = ttk.Style(root)
    style.theme_use("clam")  # The one theme that takes colours on every system.
    # Each style has a name of its own, since Tk's dialogs on Linux use the plain ones.
    style.configure("App.TFrame", background=GROUND)
    style.configure("Rule.TFrame", background=LINE)
    style.configure("App.TLabel", background=GROUND, foreground=TEXT)
    style.configure("Large.App.TLabel", font=(family, round(size * 1.5), "bold"))
    style.configure("App.TButton", padding=(unit * 2 // 3, unit // 3), width=-7)
    for name, fill, edge, words, lit in (
        ("App.TButton", RAISED, EDGE, TEXT, LINE),
        ("Primary.App.TButton", LAMP, LAMP, GROUND, "#ffc866"),
    ):
        style.configure(name, foreground=words, focuscolor=words, bordercolor=edge)
        for part in ("background", "lightcolor", "darkcolor"):
            style.map(name, None, **{part: [("disabled", GROUND), ("active", lit), ("", fill)]})
        style.map(name, foreground=[("disabled", EDGE)], bordercolor=[("disabled", LINE)])
    return unit


def frame(parent: tk.Misc) -> ttk.Frame:
    return ttk.Frame(parent, style="App.TFrame")


def label(
    parent: tk.Misc, text: str, width: int, colour: str = TEXT, *, large: bool = False
) -> ttk.Label:
    style = "Large.App.TLabel" if large else "App.TLabel"
    return ttk.Label(parent, text=text, style=style, foreground=colour, wraplength=width)


def button(
    parent: tk.Misc, text: str, action: Callable[[], object], *, primary: bool = False
) -> ttk.Button:
    style = "Primary.App.TButton" if primary else "App.TButton"
    made = ttk.Button(parent, text=text, command=action, style=style)
    made.bind("<Return>", lambda _: made.invoke())
    # The second click of a double click does nothing.
    made.bind("<Double-Button-1>", lambda _: "break")
    return made


def photo(picture: Image.Image) -> tk.PhotoImage:
    """Tk shows it only for as long as the caller keeps it."""
    file = io.BytesIO()
    picture.save(file, "PNG")
    return tk.PhotoImage(data=file.getvalue())
