"""A real Ray cluster of two nodes that contacts nothing but loopback. Run as a module, this is the cluster."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from tests.support.endpoint import dead_url
from tests.support.processes import command_line, descendants, require_proc
from tests.support.programs import require


@dataclass
class Cluster:
    address: str
    environment: dict[str, str]
    """For any process that joins."""
    folder: Path
    process: subprocess.Popen

    def kill_second_node(self):
        """SIGKILL for its processes. Returns how many of them were playing a seed."""
        print("kill", file=self.process.stdin, flush=True)
        return int(self.process.stdout.readline())


@contextmanager
def two_nodes(**environment):
    """Each node has one CPU."""
    require(find_spec("ray"), "install Tallytale with its [ray] extra")
    require_proc()
    # Ray's socket paths must be short, which pytest's folders are not.
    folder = Path(tempfile.mkdtemp(prefix="ray-", dir="/tmp"))
    # Even with usage statistics off, a head asks the clouds' metadata servers where it is, unless this file is there.
    (folder / "ray_bootstrap_config.yaml").write_text("{}\n")
    shared = {
        "HOME": str(folder),
        "RAY_TMPDIR": str(folder),
        "RAY_USAGE_STATS_ENABLED": "0",
        "RAY_AUTH_MODE": "token",
        # Despite its name this holds on Linux too. Without it, Ray swaps 127.0.0.1 for the address from which the
        # machine would reach a public DNS server, and listens there.
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
        "no_proxy": "*",
        "no_grpc_proxy": "127.0.0.1,localhost",
    }
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with dead_url() as nowhere:
        # A head also reports that its usage statistics are off.
        shared["RAY_USAGE_STATS_REPORT_URL"] = nowhere
        command, root = [sys.executable, "-m", __name__], Path(__file__).parents[2]
        process = subprocess.Popen(command, cwd=root, env=os.environ | shared | environment, **pipes)
        try:
            address = process.stdout.readline().strip()
            assert address.startswith("127.0.0.1:")
            yield Cluster(address, shared, folder, process)
        finally:
            process.communicate(timeout=300)
            shutil.rmtree(folder, ignore_errors=True)


def _serve():
    from ray import cluster_utils

    replies = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    node = {"node_ip_address": "127.0.0.1", "num_cpus": 1, "num_gpus": 0, "resources": {"TPU": 0}}
    head = {"include_dashboard": False, "no_monitor": True, "include_log_monitor": False}
    cluster = cluster_utils.Cluster(initialize_head=True, head_node_args=node | head)
    second = cluster.add_node(**node)
    print(cluster.address, file=replies)
    for _ in sys.stdin:
        [raylet] = second.all_processes["raylet"]
        workers = [pid for pid in descendants(raylet.process.pid) if command_line(pid).startswith("ray::play")]
        for pid in workers:
            os.kill(pid, signal.SIGKILL)
        cluster.remove_node(second, allow_graceful=False)
        print(len(workers), file=replies)
    cluster.shutdown()


if __name__ == "__main__":
    _serve()
