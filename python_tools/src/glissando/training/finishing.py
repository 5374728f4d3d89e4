"""Gives the best checkpoint what is fitted to its network: search weights, then a reranker."""

from pathlib import Path

import numpy as np
import torch
from msgspec.structs import replace

from glissando.progress import console, progress_bar
from glissando.training import reranking
from glissando.training.checkpoint import Checkpoint
from glissando.training.network import Network
from glissando.training.recipe import Recipe, model_settings
from glissando.training.sources import Sources
from glissando.training.validation import Validation, searches_around


def finish(
    path: Path, recipe: Recipe, sources: Sources, validation: Validation, start: Checkpoint | None
) -> None:
    """It reads only the network's weights, so doing it again gives the same file."""
    best = Checkpoint.load(path)
    best.tensors.pop("reranker", None)
    network = Network.of(best)
    heard = validation.run(network)
    with progress_bar() as bar:
        searches = bar.track(searches_around(recipe.search), description="tuning")
        results = [(validation.top1(heard, search), search) for search in searches]
    top1, search = max(results, key=lambda result: result[0])
    console.print(f"epoch {best.description.epoch} with {search}: dev top-1 {top1:.2%}")

    if settings := recipe.reranker:
        rng = np.random.default_rng(recipe.seed)
        torch.manual_seed(recipe.seed)
        model = model_settings(recipe.frames, search)
        with progress_bar() as bar:
            swipes = sources.swipes(settings.swipes, settings.synthetic_share)
            tracked = bar.track(swipes, description="decoding for the reranker")
            contests = [
                *reranking.contests(tracked, network, sources.lexicon, model, settings, rng)
            ]
        with console.status("fitting the reranker"):
            best.tensors["reranker"] = reranking.fit(contests, settings.epochs, rng).floats()
        top1 = validation.top1(heard, search, best.tensors["reranker"])
        console.print(f"with the reranker: dev top-1 {top1:.2%}")
    elif start and "reranker" in start.tensors:
        inherited = validation.top1(heard, search, start.tensors["reranker"])
        console.print(f"with the reranker of start_from: dev top-1 {inherited:.2%}")
        if inherited >= top1:
            best.tensors["reranker"], top1 = start.tensors["reranker"], inherited
    best.description = replace(best.description, search=search, dev_top1=top1)
    best.save(path)
