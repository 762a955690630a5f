"""Each region's number formats. The stock hook adds place and carrier names, which are large and unused."""

from PyInstaller.utils.hooks import collect_submodules

hiddenimports = collect_submodules("phonenumbers.data")
