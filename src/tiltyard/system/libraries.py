"""Which package to install when a program can't load one of the system's libraries."""

import re

_MISSING = re.compile(r"(lib[\w+-]+)\.so[.\d]*: cannot open shared object file")
# On Debian and Ubuntu, on Fedora, and on Arch.
_PACKAGES = {
    "libgomp": ("libgomp1", "libgomp", "gcc-libs"),
    "libstdc++": ("libstdc++6", "libstdc++", "gcc-libs"),
    "libssl": ("libssl3", "openssl-libs", "openssl"),
    "libcrypto": ("libssl3", "openssl-libs", "openssl"),
    "libvulkan": ("libvulkan1", "vulkan-loader", "vulkan-icd-loader"),
}


def missing_library_fix(output: str) -> str | None:
    """The fix, if a program's last words blame a library of the system."""
    if "DLL load failed" in output:
        return "Install Microsoft's Visual C++ Redistributable: winget install Microsoft.VCRedist.2015+.x64"
    if (missing := _MISSING.search(output)) and missing[1] in _PACKAGES:
        debian, fedora, arch = _PACKAGES[missing[1]]
        return f"Install {missing[1]}: sudo apt install {debian} (on Fedora it is {fedora}, and on Arch {arch})."
    return None
