import pytest
import torch
from msgspec.structs import replace

from glissando.training.network import Network
from glissando.training.pruning import can_prune, pruned
from glissando.training.recipe import Shape

LARGE = Shape(embedding=12, cells=8, layers=2)


def test_pruning_drops_just_the_units_that_nothing_reads():
    torch.manual_seed(0)
    large = Network(LARGE).eval()
    weights = large.state_dict()
    for values in weights.values():
        values *= 2
    # In each layer and direction other units, and never the last ones.
    idle = {"l0": [1, 4], "l0_reverse": [0, 6], "l1": [2, 3], "l1_reverse": [0, 5]}
    for name, units in idle.items():
        weights[f"lstm.weight_hh_{name}"][:, units] = 0
    for way in ("", "_reverse"):
        weights[f"lstm.weight_ih_l0{way}"][:, [0, 5, 7]] = 0
        weights[f"lstm.weight_ih_l1{way}"][:, [1, 4, 8 + 0, 8 + 6]] = 0
    weights["head.weight"][:, [2, 3, 8 + 0, 8 + 5]] = 0

    shape = replace(LARGE, embedding=9, cells=6)
    small = Network(shape).eval()
    typical, unseen = torch.randn(2, 50, 15, large.input_width)
    small.load_state_dict(pruned(large, shape, [typical]))
    assert torch.allclose(small(unseen), large(unseen), atol=1e-4)


@pytest.mark.parametrize(
    "change", [{"cells": 9}, {"layers": 1}, {"embedding": 0}, {"gaussians": 2}, {"peepholes": True}]
)
def test_only_widths_can_be_pruned(change):
    assert can_prune(LARGE, replace(LARGE, cells=4))
    assert not can_prune(LARGE, replace(LARGE, **change))
