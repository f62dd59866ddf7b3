"""Small records written without the engine."""

from tablewright.referee.record.writer import Writer

MANIFEST = {"scenario": {"name": "test"}, "seed": 1}


def write_record(folder, *batches, seeds=(1,)):
    writer = Writer(folder)
    writer.begin(MANIFEST, list(seeds))
    for batch in batches:
        writer.commit(batch.as_commit())
    writer.close()
