"""Records that need no engine: small written ones, and those that the repository ships."""

import shutil
from pathlib import Path

from tablewright.referee.record.writer import Writer

SHIPPED = Path(__file__).parents[2] / "benchmarks" / "records"


def unpacked(name, folder):
    shutil.unpack_archive(SHIPPED / f"{name}.tar.xz", folder, filter="data")
    return Path(folder, name)


def manifest_of(tables=1, scenario=None, **condition):
    scenario = scenario or {"name": "test"}
    return {
        "name": scenario["name"],
        "scenarios": {scenario["name"]: scenario},
        "conditions": {"default": condition},
        "seed": 1,
        "replicates": tables,
        "tables": tables,
        "experiment": None,
        "fork": None,
    }


def write_record(folder, *batches, tables=1):
    writer = Writer(folder)
    writer.begin(manifest_of(tables))
    for batch in batches:
        writer.commit(batch.as_commit())
    writer.close()
