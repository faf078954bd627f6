"""Tags a Parquet dataset that has `id` and `text` columns, a partition at a time.

python tag_with_dask.py texts/ connectives/ fr [SCHEDULER_ADDRESS]
"""

import sys

import dask.dataframe
import pandas
from dask.distributed import Client

import jonction


def tag_partition(part: pandas.DataFrame, tagger: jonction.Tagger) -> pandas.DataFrame:
    texts = part.set_index("id")["text"].dropna()
    # Dask already runs a partition on each core.
    return tagger.tag_batch(texts, threads=1).to_pandas().astype({"document": part["id"].dtype})


def tag_dataset(source: str, destination: str, tagger: jonction.Tagger) -> None:
    texts = dask.dataframe.read_parquet(source, columns=["id", "text"])
    texts.map_partitions(tag_partition, tagger).to_parquet(destination, write_index=False)


if __name__ == "__main__":
    source, destination, lang, *scheduler = sys.argv[1:]
    with Client(*scheduler):
        tag_dataset(source, destination, jonction.Tagger(lang))
