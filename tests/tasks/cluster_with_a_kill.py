"""Generate one suite locally and again on a local Ray cluster whose only worker is killed midway."""

import os
import signal
import sys
from pathlib import Path

import ray

import mutagen_sop

out, options = Path(sys.argv[1]), {"scenario": "clear_suspense", "spec": "easy", "format": "html", "seed": 8}
mutagen_sop.generate("halden_roe", 5, jobs=1, out=out / "local", **options)
cluster = ray.init(num_cpus=1, include_dashboard=False, object_store_memory=80 * 2**20)
worker = ray.get(ray.remote(lambda: os.getpid()).remote())


def kill_midway(done, total):
    if done == 2:
        os.kill(worker, signal.SIGKILL)
        print("killed a worker")


address = cluster.address_info["gcs_address"]
mutagen_sop.generate("halden_roe", 5, cluster=address, out=out / "cluster", progress=kill_midway, **options)
