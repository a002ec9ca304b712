"""Two Arena programs play each other on loopback."""

import json
import subprocess

import pytest

from support.paths import BUILD

# Two heroes who stand still have fallen by this tick.
SEED, MATCH_TICKS = "0", "4600"


@pytest.fixture
def start(launcher):
    """Starts a peer, which is ended with the test."""
    peers = []

    def start_peer(name, *flags):
        command = [BUILD / "game/arena/arena", *flags, "--report", f"{name}.json"]
        environment = launcher.environment
        peers.append(
            subprocess.Popen(
                command, cwd=launcher.folder, env=environment, stderr=subprocess.PIPE, text=True
            )
        )
        return peers[-1]

    yield start_peer
    for peer in peers:
        peer.kill()
        peer.communicate()


def invitation_of(host):
    """The flags that the host prints for its guests."""
    for line in host.stderr:
        if "without online play" in line:
            pytest.skip("ENet is not installed")
        if line.startswith("others can join with "):
            return line.split()[4:]
    pytest.fail("the host ended without an invitation")


def test_two_programs_finish_a_match_with_one_hash(launcher, start):
    flags = ("--headless", "--ticks", MATCH_TICKS)
    host = start("host", *flags, "--host", "127.0.0.1:0", "--seed", SEED)
    guest = start("guest", *flags, *invitation_of(host), "--record", "match")
    for peer in guest, host:
        status, errors = launcher.finish(peer)
        assert status == 0, errors

    reports = [json.loads((launcher.folder / f"{n}.json").read_text()) for n in ("host", "guest")]
    replayed = launcher.run("arena", "--headless", "--replay", "match")
    for player, report in enumerate(reports):
        assert (report["online_player"], report["ticks"]) == (player, int(MATCH_TICKS))
        assert (report["outcome"], report["players"], report["allocations"]) == ("over", 2, 0)
        assert report["hash"] == replayed["hash"]


def test_a_host_with_no_address_listens_on_every_network(launcher):
    """Both run in a network namespace of their own, which has one address besides loopback's."""
    private = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--kill-child"]
    if subprocess.run([*private, "true"], capture_output=True, check=False).returncode != 0:
        pytest.skip("this user cannot make a network namespace")
    script = """
        PATH=$PATH:/usr/sbin
        ip link set lo up
        ip address add 192.0.2.1 dev lo
        "$@" --host 7777 --report host.json &
        "$@" --join 192.0.2.1:7777 --report guest.json
        wait $!"""
    arena = [BUILD / "game/arena/arena", "--headless", "--ticks", "60", "--code", "word"]
    played = subprocess.run(
        [*private, "sh", "-ec", script, "sh", *arena],
        cwd=launcher.folder,
        env=launcher.environment,
        capture_output=True,
        text=True,
        check=False,
        timeout=120,
    )
    if "without online play" in played.stderr:
        pytest.skip("ENet is not installed")
    assert played.returncode == 0, played.stderr
    assert "others can join with --join ADDRESS:7777 --code word" in played.stderr
    host, guest = (
        json.loads((launcher.folder / f"{n}.json").read_text()) for n in ("host", "guest")
    )
    assert (guest["online_player"], guest["hash"]) == (1, host["hash"])
