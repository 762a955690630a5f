"""The labelled posts. Public ones are kept as a hash and offsets, and get their text back from the pinned sources."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NotRequired, TypedDict

import click

from reticent_model.sources import CACHE, SOURCES, all_texts, text_id

DATA = Path(__file__).parent.parent / "data"
POSTS = CACHE / "posts"
# `unsure` holds further training posts, on which an earlier model was unsure or wrong.
SPLITS = "train", "unsure", "dev", "test"


class Evidence(TypedDict):
    aspect: str
    start: int
    end: int
    about: str


class Post(TypedDict):
    id: str
    source: str
    drawn: NotRequired[str]
    text: str
    spans: list[Evidence]


def read_posts(path: Path) -> list[Post]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def write_posts(path: Path, posts: Iterable[Post]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".part")
    partial.write_text("".join(json.dumps(post) + "\n" for post in posts), encoding="utf-8")
    partial.replace(path)


def fetch(local: Path | None) -> None:
    """Rebuilds every split under `POSTS`."""
    texts = {text_id(text): text for text in all_texts(local)}
    for split in SPLITS:
        posts = read_posts(DATA / f"{split}.jsonl")
        if missing := [post for post in posts if post["id"] not in texts]:
            files = ", ".join(sorted({SOURCES[post["source"]].file for post in missing}))
            raise click.ClickException(f"{len(missing)} {split} posts are not in {files}. Use the pinned versions.")
        for post in posts:
            post["text"] = texts[post["id"]]
        write_posts(POSTS / f"{split}.jsonl", posts)


def public(split: str, local: Path | None = None) -> list[Post]:
    """One file's public posts, fetched first if need be."""
    path = POSTS / f"{split}.jsonl"
    if not path.exists() or path.stat().st_mtime < (DATA / path.name).stat().st_mtime:
        fetch(local)
    return read_posts(path)


def written() -> list[Post]:
    return read_posts(DATA / "written.jsonl")


def load(split: str, local: Path | None = None) -> list[Post]:
    """A split's posts. `train` includes the unsure and the written posts."""
    more = public("unsure", local) + written() if split == "train" else []
    return public(split, local) + more


def labels(post: Post) -> set[str]:
    return {span["aspect"] for span in post["spans"]} or {"neutral"}
