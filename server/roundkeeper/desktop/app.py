"""Starts the desktop app, or brings back the one that is running."""

import logging
import tkinter as tk
import webbrowser
from contextlib import closing
from pathlib import Path
from tkinter import messagebox

from roundkeeper.desktop import system
from roundkeeper.desktop.instance import Instance
from roundkeeper.desktop.supervisor import LOG, Supervisor
from roundkeeper.desktop.window import Window


def run_app(host: str, data: Path) -> None:
    system.prepare()
    root = tk.Tk(className="Roundkeeper")
    root.withdraw()
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        instance = Instance(data)
    except OSError as error:
        messagebox.showerror("Roundkeeper", f"Games cannot be kept in {data}: {error.strerror}.")
        return
    with closing(instance):
        if not instance.claim():
            system.yield_the_foreground()
            instance.call_the_first()
            return
        errors = logging.FileHandler(data / LOG, encoding="utf-8", delay=True)
        logging.getLogger().addHandler(errors)
        root.report_callback_exception = lambda *_: logging.exception("The window failed.")
        with closing(Supervisor(host, data, webbrowser.open)) as supervisor:
            Window(root, supervisor, instance)
            root.mainloop()
            instance.close()  # Now, or a double click while the hub stops would do nothing.
