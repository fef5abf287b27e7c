# PyInstaller's recipe, for Windows, macOS and Linux. `python -m scripts.app` runs it.

import re
import sys
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.append(str(Path(SPECPATH).parents[1]))

from roundkeeper.desktop.pictures import icon
from scripts.app.locale_data import without_unused_locales
from scripts.app.notices import notices, refuse_gpl_libraries

NAME, VERSION = "Roundkeeper", version("roundkeeper")
OURS = ("roundkeeper", "roundkeeper_tasks")

# Features, rulesets and jobs are found by name as the app runs, so the packages go in whole.
# So do the libraries that import their own parts by name.
whole = (*OURS, "chardet", "puremagic", "wakepy")
analysis = Analysis(
    [find_spec("roundkeeper.cli.frozen").origin],
    hiddenimports=[
        "engineio.async_drivers.gevent",
        *(name for package in whole for name in collect_submodules(package, on_error="ignore")),
    ],
    datas=[
        *copy_metadata("roundkeeper"),
        *(file for package in whole for file in collect_data_files(package)),
    ],
    excludes=[
        # These bring GPL libraries. pi_heif stands in for the first.
        *("pillow_heif", "_pillow_heif", "readline", "dbm"),
        *("curses", "pip", "setuptools", "pkg_resources", "gevent.testing", "gevent.tests"),
    ],
)
# Every Linux desktop has its own of these, and they must match its other libraries and settings.
ON_EVERY_DESKTOP = re.compile(
    r"lib(gcc_s|stdc\+\+|z|expat|png16|brotli\w+|fontconfig|freetype"
    r"|X11|Xau|Xdmcp|Xext|Xrender|bsd|md)\.so"
)
analysis.binaries = [each for each in analysis.binaries if not ON_EVERY_DESKTOP.match(each[0])]
analysis.datas = without_unused_locales(analysis.datas)
refuse_gpl_libraries(name for name, *_ in analysis.binaries)

extras = Path(DISTPATH) / "extras"
extras.mkdir(parents=True, exist_ok=True)
picture = extras / ("icon.icns" if sys.platform == "darwin" else "icon.ico")
icon(1024).save(picture)
modules = [name for name, *_ in analysis.pure]
libraries = [Path(source) for _, source, kind in analysis.binaries if kind != "SYMLINK"]
(extras / "Licences.txt").write_text(notices(modules, libraries), encoding="utf-8")
analysis.datas.append(("Licences.txt", str(extras / "Licences.txt"), "DATA"))


def windows_details():
    """The firewall's prompt and Task Manager name a program by its FileDescription."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
    words = dict.fromkeys(("FileDescription", "ProductName", "InternalName"), NAME)
    words |= {"FileVersion": VERSION, "ProductVersion": VERSION, "OriginalFilename": f"{NAME}.exe"}
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in words.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])]),
        ],
    )


# A folder, since a single file would unpack itself again for every job.
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=NAME,
    console=False,
    upx=False,
    icon=None if sys.platform == "linux" else str(picture),
    version=windows_details() if sys.platform == "win32" else None,
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name=NAME, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(picture),
        version=VERSION,
        bundle_identifier="app.roundkeeper.desktop",
        info_plist={
            "LSMinimumSystemVersion": "11.0",
            "NSAppSleepDisabled": True,
            "NSLocalNetworkUsageDescription": "Players’ phones join the game over this network.",
        },
    )
