import io
import random
import tarfile
import zipfile

import httpx2
import pytest

from tests.support.mirror import Mirror, tar_of
from tiltyard.errors import Conflict, InvalidInput, Unavailable
from tiltyard.serving.installer.archives import unpack
from tiltyard.serving.installer.downloads import Release
from tiltyard.settings import load_settings

DATA = random.Random(0).randbytes(1000)


@pytest.fixture
def mirror():
    with Mirror() as server:
        server.publish("a.zip", DATA)
        yield server


def download(mirror, file, path=""):
    with httpx2.Client(trust_env=False, verify=False) as http:
        release = Release(http, mirror.url + path)
        release.download(release.archive("a.zip"), file, lambda _: None)
    return file.read_bytes()


def test_a_download_goes_on_after_each_break_and_in_a_later_run(mirror, tmp_path):
    mirror.cuts = [100, 200, 0, 0, 0]
    with pytest.raises(Unavailable, match="goes on from where"):
        download(mirror, tmp_path / "a")
    assert download(mirror, tmp_path / "a") == DATA
    assert [start for _, start in mirror.requests] == [0, 100, 300, 300, 300, 300]


def test_a_server_that_ignores_ranges_starts_afresh(mirror, tmp_path):
    mirror.cuts, mirror.honours_range = [100], False
    assert download(mirror, tmp_path / "a") == DATA
    assert len(mirror.requests) == 2


def test_a_damaged_part_is_downloaded_again(mirror, tmp_path):
    (tmp_path / "a").write_bytes(bytes(500))
    assert download(mirror, tmp_path / "a") == DATA


@pytest.mark.parametrize("served", [DATA[::-1], DATA * 2], ids=["changed", "longer"])
def test_a_file_that_fails_its_checksum_is_deleted(mirror, tmp_path, served):
    mirror.files["a.zip"] = served
    with pytest.raises(Unavailable, match="doesn't match its published checksum"):
        download(mirror, tmp_path / "a")
    assert not (tmp_path / "a").exists()


def test_nothing_is_downloaded_without_a_checksum(mirror, tmp_path):
    mirror.assets["a.zip"]["digest"] = None
    with pytest.raises(Unavailable, match="has no checksum for a"):
        download(mirror, tmp_path / "a")
    with pytest.raises(Unavailable, match="404 Not Found"):
        download(mirror, tmp_path / "a", "/wrong")
    assert mirror.requests == []


def test_githubs_limit_is_named():
    refusal = httpx2.MockTransport(lambda _: httpx2.Response(403, headers={"X-RateLimit-Remaining": "0"}))
    with httpx2.Client(transport=refusal) as http, pytest.raises(Unavailable, match="in an hour"):
        Release(http, None).archive("a.zip")


def test_a_mirror_elsewhere_needs_https(home):
    with pytest.raises(InvalidInput, match=r"engine_mirror: .*needs HTTPS"):
        load_settings(home, engine_mirror="http://mirror.invalid")


def one_member(file, name, kind=tarfile.REGTYPE, target=""):
    with tarfile.open(file, "w:gz") as archive:
        member = tarfile.TarInfo(name)
        member.type, member.linkname = kind, target
        archive.addfile(member, io.BytesIO())
    return file


def test_archives_end_up_side_by_side_with_their_links(tmp_path):
    (tmp_path / "a.tar.gz").write_bytes(tar_of({"lib.so.1.0": "code"}, top="cudart-llama"))
    with zipfile.ZipFile(tmp_path / "b.zip", "w") as archive:
        archive.writestr("ggml.dll", "more")
    link = one_member(tmp_path / "c.tar.gz", "llama/lib.so", tarfile.SYMTYPE, "lib.so.1.0")
    for archive in (tmp_path / "a.tar.gz", tmp_path / "b.zip", link):
        unpack(archive, tmp_path / "out")
    found = {file.name: file.read_text() for file in (tmp_path / "out").iterdir()}
    assert found == {"lib.so.1.0": "code", "lib.so": "code", "ggml.dll": "more"}


@pytest.mark.parametrize(
    ("name", "kind", "target"),
    [
        ("top/../stray", tarfile.REGTYPE, ""),
        ("top/{here}/stray", tarfile.REGTYPE, ""),
        ("top/link", tarfile.SYMTYPE, "../stray"),
        ("top/link", tarfile.LNKTYPE, "{here}/a.tar.gz"),
        ("top/pipe", tarfile.FIFOTYPE, ""),
    ],
)
def test_a_tar_cannot_reach_outside_its_folder(tmp_path, name, kind, target):
    archive = one_member(tmp_path / "a.tar.gz", name.format(here=tmp_path), kind, target.format(here=tmp_path))
    with pytest.raises(Conflict, match="can't be unpacked"):
        unpack(archive, tmp_path / "out")
    assert list(tmp_path.iterdir()) == [archive]


def test_a_zip_cannot_reach_outside_its_folder(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("..\\stray", "")
    with pytest.raises(Conflict, match="leads out of its folder"):
        unpack(tmp_path / "a.zip", tmp_path / "out")


def test_a_damaged_archive_is_not_blamed_on_the_disk(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a", "code" * 100)
    whole = (tmp_path / "a.zip").read_bytes()
    for damaged in (whole[:31] + b"\xff" + whole[32:], whole[8:]):
        (tmp_path / "a.zip").write_bytes(damaged)
        with pytest.raises(Conflict, match="can't be unpacked"):
            unpack(tmp_path / "a.zip", tmp_path / "out")
