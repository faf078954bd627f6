import subprocess
import sys
from pathlib import Path

import pandas
from dask.distributed import Client, LocalCluster

from jonction import Tagger

EXAMPLE = Path(__file__).parents[1] / "examples" / "tag_with_dask.py"


def test_two_worker_processes_give_the_one_process_result(fixtures: Path, tmp_path: Path) -> None:
    essays = [path.read_text("utf-8") for path in sorted(fixtures.glob("texts/fr/*/*.txt"))]
    rows = [*essays * 20, *["Rien."] * 9, None]
    texts = pandas.DataFrame({"id": range(len(rows)), "text": rows})
    source, destination = tmp_path / "texts", tmp_path / "connectives"
    source.mkdir()
    for start in range(0, len(texts), 10):
        texts[start : start + 10].to_parquet(source / f"{start:03}.parquet")

    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, processes=True, host="127.0.0.1", dashboard_address=None
    )
    with cluster, Client(cluster) as client:
        command = [sys.executable, EXAMPLE, source, destination, "fr", cluster.scheduler_address]
        subprocess.run(command, check=True, timeout=300)
        tasks = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert [count > 0 for count in tasks.values()] == [True, True]

    expected = Tagger("fr").tag_batch(texts.text.dropna()).to_pandas()
    assert len(expected) > 100
    found = pandas.read_parquet(destination).sort_values(["document", "start"], ignore_index=True)
    pandas.testing.assert_frame_equal(found, expected)
