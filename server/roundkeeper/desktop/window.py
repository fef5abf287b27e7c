"""The app's window: the address, who is on, where the games are, and Quit."""

import signal
import tkinter as tk
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from tkinter import filedialog, messagebox, ttk

from roundkeeper.common.words import counted, listed
from roundkeeper.desktop import pictures, system
from roundkeeper.desktop.instance import Instance
from roundkeeper.desktop.preferences import USUAL_PORT
from roundkeeper.desktop.supervisor import LOG, Supervisor
from roundkeeper.desktop.widgets import (
    DANGER,
    GOOD,
    LAMP,
    MUTED,
    TEXT,
    apply_style,
    button,
    frame,
    label,
    photo,
)
from roundkeeper.supervision import MAY_SLEEP, Failure, Status

REFRESH_MS = 200
WIDTH_IN_LINES = 32

Action = tuple[str, Callable[[], object]]


class Window:
    """The buttons at the top never move. What is below them is drawn again when it changes."""

    def __init__(self, root: tk.Tk, supervisor: Supervisor, instance: Instance) -> None:
        self._root = root
        self._supervisor = supervisor
        self._instance = instance
        self._unit = unit = apply_style(root)
        self._width = unit * WIDTH_IN_LINES
        self._shown: object = None
        self._asking = False
        self._icon = photo(pictures.icon(256))
        self._qr_code: tk.PhotoImage | None = None
        self._phones = tk.StringVar(root)

        root.title("Roundkeeper")
        root.iconphoto(True, self._icon)
        root.resizable(False, False)
        root.configure(padx=unit, pady=unit)
        root.columnconfigure(0, minsize=self._width)
        top = frame(root)
        top.grid(sticky="ew")
        self._page = button(
            top, "Open the organiser’s page", supervisor.open_organisers_page, primary=True
        )
        self._page.pack(side="left")
        self._page.focus_set()
        button(top, "Quit", self._quit).pack(side="right")
        self._body = frame(root)
        self._body.grid(sticky="ew")

        root.protocol("WM_DELETE_WINDOW", self._quit)
        root.createcommand("::tk::mac::Quit", self._quit)
        root.createcommand("::tk::mac::ReopenApplication", self._come_forward)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: root.quit())
        self._refresh()
        root.deiconify()

    def _refresh(self) -> None:
        self._root.after(REFRESH_MS, self._refresh)
        supervisor = self._supervisor
        if self._instance.was_called():
            self._come_forward()
            supervisor.open_organisers_page()
        report = supervisor.report
        if isinstance(report, Status):
            count = counted(report.phones, "phone") if report.phones else "No phones"
            self._phones.set(f"{count} {'is' if report.phones == 1 else 'are'} on")
            report = replace(report, phones=0, under_way=[])  # These need nothing drawn again.
        shown = (report, supervisor.died_at, supervisor.preferences)
        if shown != self._shown:
            self._shown = shown
            self._draw(report)

    def _draw(self, report: Status | Failure | None) -> None:
        supervisor = self._supervisor
        for child in self._body.winfo_children():
            child.destroy()
        self._page.state(["disabled" if isinstance(report, Failure) else "!disabled"])
        if isinstance(report, Status):
            self._draw_status(report)
        elif report:
            self._draw_failure(report)
        elif supervisor.died_at:
            self._say("Starting again…", LAMP, large=True)
            self._say("Nothing is lost, and phones come back by themselves.", MUTED)
        else:
            self._say("Starting…", large=True)
        ttk.Frame(self._body, style="Rule.TFrame", height=1).pack(fill="x", pady=(self._unit, 0))
        data, backups = supervisor.data, supervisor.preferences.backups
        self._row(f"Games are kept in\n{data}", ("Show", partial(system.open_path, data)))
        if backups:
            self._row(f"Backups go to\n{backups}", ("Reset", partial(self._keep_backups_in, None)))
        else:
            self._row(
                "Backups go there too. A memory stick is safer.", ("Change…", self._choose_backups)
            )
        if supervisor.preferences.port != USUAL_PORT:
            self._row(
                f"The port is {supervisor.preferences.port}, in place of the usual one.",
                (f"Use {USUAL_PORT}…", self._use_the_usual_port),
            )

    def _draw_status(self, status: Status) -> None:
        unit, head = self._unit, frame(self._body)
        head.pack(fill="x", pady=(unit, 0))
        self._qr_code = photo(pictures.qr_code(f"{status.address}/", unit * 8))
        ttk.Label(head, image=self._qr_code, style="App.TLabel").pack(side="right")
        width = self._width - unit * 9
        label(head, "Phones on this Wi-Fi go to", width, MUTED).pack(anchor="w")
        label(head, status.address, width, large=True).pack(anchor="w")
        phones = label(head, "", width, GOOD, large=True)
        phones.configure(textvariable=self._phones)
        phones.pack(anchor="w", pady=(unit * 2 // 3, 0))
        label(head, "Keep this window open while you play.", width, MUTED).pack(anchor="w")
        for warning in status.warnings:
            self._say(warning, DANGER)
        if status.firewall_advice and not status.warnings:
            self._say(
                "No phone has got through lately, so scan this code to try. If a firewall asks"
                f" about Roundkeeper, allow it. {status.firewall_advice}",
                LAMP,
            )
        if not status.stays_awake:
            self._say(MAY_SLEEP, LAMP)
        if self._supervisor.was_repaired:
            words = "The data was repaired. The end of the log says what became of each game."
            self._row(words, self._log_action(), colour=LAMP)
        if died_at := self._supervisor.died_at:
            words = f"The server stopped at {died_at}, and was started again. Nothing was lost."
            self._row(words, self._log_action(), colour=LAMP)

    def _draw_failure(self, failure: Failure) -> None:
        supervisor = self._supervisor
        self._say("Roundkeeper cannot start yet", DANGER, large=True)
        self._say(failure.message)
        if failure.remedy == "another port":
            self._row(
                "Close the program that has the port, and Roundkeeper starts by itself. On another"
                " port, any cards that you have printed must be printed again.",
                ("Use another port", supervisor.use_another_port),
            )
        elif failure.remedy == "repair":
            self._row(
                "A repair keeps the damaged data aside, saves all that is sound, and takes the"
                " rest from the automatic backups.",
                ("Repair", supervisor.repair),
            )
        else:
            self._row("It keeps trying by itself.", self._log_action())

    def _say(self, text: str, colour: str = TEXT, *, large: bool = False) -> None:
        line = label(self._body, text, self._width, colour, large=large)
        line.pack(anchor="w", pady=(self._unit if large else self._unit * 2 // 3, 0))

    def _row(self, text: str, action: Action, colour: str = MUTED) -> None:
        row = frame(self._body)
        row.pack(fill="x", pady=(self._unit * 2 // 3, 0))
        control = button(row, *action)
        control.pack(side="right")
        width = self._width - control.winfo_reqwidth() - self._unit
        label(row, text, width, colour).pack(side="left")

    def _log_action(self) -> Action:
        return "Show the log", partial(system.open_path, self._supervisor.data / LOG)

    def _come_forward(self) -> None:
        self._root.deiconify()
        self._root.lift()
        self._root.focus_force()

    def _choose_backups(self) -> None:
        title = "Choose a folder for the automatic backups"
        if chosen := filedialog.askdirectory(title=title, initialdir=Path.home(), mustexist=True):
            self._keep_backups_in(str(Path(chosen) / "Roundkeeper backups"))

    def _keep_backups_in(self, folder: str | None) -> None:
        if self._may_interrupt("Move the backups now?", "Phones will be cut off for a moment."):
            self._supervisor.change(replace(self._supervisor.preferences, backups=folder))

    def _use_the_usual_port(self) -> None:
        supervisor = self._supervisor
        cost = f"Cards that were printed for port {supervisor.preferences.port} will stop working."
        if self._agrees(f"Go back to port {USUAL_PORT}?", cost):
            supervisor.change(replace(supervisor.preferences, port=USUAL_PORT))

    def _quit(self) -> None:
        cost = "Every phone will be cut off. Nothing is lost, and the game waits for you."
        if self._may_interrupt("Quit during a game?", cost):
            self._root.withdraw()
            self._root.update_idletasks()
            self._root.quit()

    def _may_interrupt(self, question: str, cost: str) -> bool:
        """Asks only during a game."""
        if not (titles := [f"“{title}”" for title in self._supervisor.under_way]):
            return True
        verb = "is" if len(titles) == 1 else "are"
        return self._agrees(question, f"{listed(titles)} {verb} being played. {cost}")

    def _agrees(self, question: str, detail: str) -> bool:
        if self._asking:
            return False
        self._asking = True
        try:
            return messagebox.askyesno(
                "Roundkeeper", question, detail=detail, default="no", icon="warning"
            )
        finally:
            self._asking = False
