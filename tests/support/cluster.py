"""A Ray cluster of two nodes on loopback, in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from types import SimpleNamespace


@contextmanager
def two_nodes():
    """Its nodes work in a folder of their own, so nothing can reach a run by a relative path."""
    with (
        tempfile.TemporaryDirectory(prefix="ray") as elsewhere,
        subprocess.Popen(
            [sys.executable, "-P", __file__],
            cwd=elsewhere,
            env=os.environ | {"RAY_TMPDIR": elsewhere},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process,
    ):

        def answer():
            return json.loads(next(line for line in process.stdout if line.startswith("> "))[2:])

        def nodes_used():
            print(file=process.stdin, flush=True)
            return answer()

        yield SimpleNamespace(**answer(), nodes_used=nodes_used)
        process.communicate()


def serve():
    from tablewright.runner.local_ray import NODE_SETTINGS, on_loopback

    with on_loopback():
        from ray.cluster_utils import Cluster

        cluster = Cluster()
        for _ in range(2):
            cluster.add_node(num_cpus=1, node_ip_address="127.0.0.1", **NODE_SETTINGS)
        environment = {name: os.environ[name] for name in ("RAY_AUTH_MODE", "RAY_AUTH_TOKEN")}
        print(">", json.dumps({"address": cluster.address, "environment": environment}), flush=True)
        for _ in sys.stdin:
            actors = cluster.global_state.actor_table(None).values()
            print(">", len({actor["Address"]["NodeID"] for actor in actors}), flush=True)
        cluster.shutdown()


if __name__ == "__main__":
    serve()
