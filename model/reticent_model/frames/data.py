"""Fetches FrameNet and prepares everything that training and evaluation need, once."""

import pickle
import zipfile
from dataclasses import dataclass
from pathlib import Path

import click

from reticent.analysis.frames.lexicon import Lexicon
from reticent_model.frames.corpus import Sentence, read_corpus
from reticent_model.frames.exemplars import choose_exemplars
from reticent_model.frames.inventory import FrameEntry, read_inventory
from reticent_model.frames.lexicon import build_lexicons
from reticent_model.frames.syntax import add_syntax
from reticent_model.sources import CACHE, download

WORK = CACHE / "frames"
NAME = "framenet_v17"
URL = f"https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/{NAME}.zip"
EXEMPLARS = 56_000


@dataclass
class Data:
    frames: list[FrameEntry]
    lexicons: dict[str, Lexicon]
    train: list[Sentence]
    exemplars: list[Sentence]
    dev: list[Sentence]
    test: list[Sentence]


def find_framenet(local: Path | None) -> Path:
    """The folder that holds `frame/`, `fulltext/` and `lu/`: in `local` if given, else downloaded the first time."""
    if local:
        for folder in local, local / NAME:
            if (folder / "frRelation.xml").exists():
                return folder
        raise click.ClickException(f"{local / NAME} is missing. Unpack {URL} there.")
    folder = CACHE / "sources" / NAME
    if not folder.exists():
        archive, partial = folder.with_suffix(".zip"), folder.with_suffix(".part")
        if not archive.exists():
            download(URL, archive)
        with zipfile.ZipFile(archive) as packed:
            packed.extractall(partial)
        (partial / NAME).replace(folder)
    return folder


def prepare(framenet: Path, exemplars: int = EXEMPLARS) -> Data:
    frames, corpus = read_inventory(framenet), read_corpus(framenet)
    chosen = choose_exemplars(corpus.exemplars, corpus.train, exemplars)
    add_syntax(corpus.train + chosen)
    lexicons = build_lexicons(frames, corpus.train, corpus.exemplars)
    return Data(frames, lexicons, corpus.train, chosen, corpus.dev, corpus.test)


def load(local: Path | None = None) -> Data:
    path = WORK / "data.pickle"
    if not path.exists():
        content = pickle.dumps(prepare(find_framenet(local)))
        WORK.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".part").write_bytes(content)
        path.with_suffix(".part").replace(path)
    data: Data = pickle.loads(path.read_bytes())
    return data
