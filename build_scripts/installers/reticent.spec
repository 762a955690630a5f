# PyInstaller's recipe: one folder, so that a launch has nothing to unpack.
import os
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, str(Path(SPECPATH).parent.parent))

import reticent
from build_scripts.installers.common import HERE, ICON, SYSTEM
from build_scripts.installers.notices import notices
from reticent.desktop.about import NOTICES
from reticent.desktop.autostart import MAC_LABEL

UNUSED = [
    *("torch", "huggingface_hub", "setuptools", "pkg_resources", "tkinter", "readline", "pygments", "yaml"),
    *("onnxruntime.tools", "onnxruntime.transformers", "onnxruntime.quantization"),
    *("PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingcms"),
    *("webview.platforms.qt", "webview.platforms.cef", "webview.platforms.android"),
]
hidden = collect_submodules("reticent", filter=lambda name: SYSTEM == "macos" or not name.endswith(".cocoa"))
# The validators are imported by name, when a draft first needs them.
hidden += collect_submodules("stdnum")

if SYSTEM == "linux":
    # GTK and WebKit come from the system, which keeps them patched and themed. Only the Python binding is bundled,
    # so PyInstaller must not follow the imports of the libraries themselves.
    libraries = "Gtk Gdk Gio GLib GObject GdkPixbuf Pango WebKit2 Soup AppIndicator3 AyatanaAppIndicator3"
    UNUSED += [f"gi.repository.{name}" for name in libraries.split()] + ["cairo", "gi._gi_cairo"]
    hidden += ["gi.repository", *(f"gi.overrides.{name}" for name in libraries.split()[:7])]

# Plain files, so that the libraries under the LGPL can be replaced.
REPLACEABLE = dict.fromkeys(["pystray", "Xlib", "stdnum", "gi"], "py")

analysis = Analysis(
    [str(HERE / "entry.py")],
    datas=collect_data_files("reticent") + collect_data_files("stdnum"),
    hiddenimports=hidden,
    excludes=UNUSED,
    hookspath=[str(HERE / "hooks")],
    module_collection_mode=REPLACEABLE,
)

if SYSTEM == "linux":
    # A bundled copy of a system library would be loaded into the system's WebKit too, and may be too old for it.
    analysis.exclude_system_libraries(list_of_exceptions=["libpython*"])
    analysis.scripts = [entry for entry in analysis.scripts if entry[0] != "pyi_rth_gi"]
    analysis.datas = [entry for entry in analysis.datas if not entry[0].endswith(".typelib")]

# The Python binding has the whole runtime linked in. This second copy is for programs in C.
SPARE = ("libonnxruntime.", "onnxruntime.dll")
analysis.binaries = [entry for entry in analysis.binaries if not Path(entry[0]).name.startswith(SPARE)]
analysis.datas = [entry for entry in analysis.datas if not Path(entry[0]).name.startswith(SPARE)]

bundled = [name for name, *_ in analysis.pure]
bundled += [Path(name).parts[0] for name, *_ in analysis.binaries + analysis.datas]
notices_file = Path(workpath, NOTICES)
notices_file.write_text(notices(bundled), encoding="utf-8")
analysis.datas.append((NOTICES, str(notices_file), "DATA"))

archive = PYZ(analysis.pure)


def program(name, **options):
    # UTF-8 mode, so that a draft piped in or out does not depend on the system's code page.
    return EXE(archive, analysis.scripts, [("X utf8", None, "OPTION")], exclude_binaries=True, name=name, **options)


if SYSTEM == "windows":
    from build_scripts.installers.windows import version_resource

    details = {"icon": str(ICON), "version": version_resource()}
    programs = [program("Reticent", console=False, **details), program("reticent-cli", **details)]
elif SYSTEM == "macos":
    programs = [program("reticent", console=False, codesign_identity=os.environ.get("MACOS_SIGNING_IDENTITY") or None)]
else:
    programs = [program("reticent")]

folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="reticent")

if SYSTEM == "macos":
    BUNDLE(
        folder,
        name="Reticent.app",
        icon=str(ICON),
        bundle_identifier=MAC_LABEL,
        version=reticent.__version__,
        info_plist={"LSUIElement": True, "NSAppTransportSecurity": {"NSAllowsLocalNetworking": True}},
    )
