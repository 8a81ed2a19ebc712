import sys

import pytest

from sweeplib import ConfigurationError, Game, SquareTopology, plugins
from sweeplib.testing import check_placer, check_topology


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(package, entries, source=""):
        (tmp_path / f"{package}.py").write_text(source)
        (info := tmp_path / f"{package}-1.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: {package}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[sweeplib.topologies]\n{entries}\n")
        monkeypatch.syspath_prepend(tmp_path)

    yield install
    sys.modules.pop("moons", None)


def test_the_built_ins():
    assert list(plugins.topologies())[:5] == ["square", "toroidal", "hex", "triangle", "knight"]
    assert list(plugins.placers())[:3] == ["random", "first-click-safe", "no-guess"]
    assert plugins.topologies()["knight"](3, 3).neighbors((0, 0)) == ((1, 2), (2, 1))
    for make in plugins.topologies().values():
        check_topology(make(4, 5))
    assert list(plugins.guessers())[:2] == ["lookahead", "safest"]
    assert list(plugins.referees())[:3] == ["fair", "forgiving", "cruel"]
    for make in plugins.placers().values():
        check_placer(make())


def test_a_plugin_is_imported_when_it_is_looked_up(install):
    install("moons", "moon = moons:Moon", "from sweeplib import HexTopology as Moon")
    found = plugins.topologies()
    assert ("moon" in found, len(found), "moons" in sys.modules) == (True, len(list(found)), False)
    assert Game(found["moon"](2, 2), 1).topology.tiling.value == "hex"


@pytest.mark.parametrize("source", ["1 / 0", "raise SystemExit", "", "Moon = 3"])
def test_a_broken_plugin_fails_alone_by_name(install, source):
    install("moons", "moon = moons:Moon\nflat = sweeplib:SquareTopology", source)
    with pytest.raises(ConfigurationError, match=r"plugin 'moon' \(moons:Moon\)"):
        plugins.topologies()["moon"]
    assert plugins.topologies()["flat"] is SquareTopology


def test_a_plugin_cannot_replace_a_built_in(install):
    install("moons", "square = sweeplib:HexTopology")
    assert plugins.topologies()["square"] is SquareTopology
    assert list(plugins.topologies()).count("square") == 1


@pytest.mark.parametrize("damage", [b"[console_scripts]\nno equals sign\n", b"[a]\n\xff\xfe = b"])
def test_another_packages_damaged_metadata_hides_no_plugin(install, tmp_path, damage):
    install("moons", "moon = sweeplib:SquareTopology")
    install("broken", "")
    (tmp_path / "broken-1.dist-info" / "entry_points.txt").write_bytes(damage)
    assert plugins.topologies()["moon"] is plugins.topologies()["square"]
    assert "random" in plugins.placers()


def test_two_plugins_with_one_name_are_not_chosen_between(install):
    install("moons", "moon = sweeplib:HexTopology")
    install("more_moons", "moon = sweeplib:SquareTopology")
    with pytest.raises(ConfigurationError, match="claimed by"):
        plugins.topologies()["moon"]


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(ConfigurationError, match=r"^'moon' is not in .* square, toroidal"):
        plugins.topologies()["moon"]
    assert plugins.placers().get("moon") is None
