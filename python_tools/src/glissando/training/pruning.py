"""Starts a small network from a larger one, by keeping the units that say the most."""

import torch
from msgspec.structs import replace
from torch import Tensor, nn

from glissando.training.network import Network
from glissando.training.recipe import Layers

GATES = 4
RIDGE = 1e-4


def can_prune(large: Layers, small: Layers) -> bool:
    is_plain = large.bidirectional and not large.peepholes
    is_narrower = 0 < small.embedding <= large.embedding and small.cells <= large.cells
    widened = replace(small, embedding=large.embedding, cells=large.cells)
    return is_plain and is_narrower and widened == large


@torch.no_grad()
def pruned(large: Network, small: Layers, inputs: list[Tensor]) -> dict[str, Tensor]:
    """The weights of the small network. `inputs` are typical batches."""
    assert large.embedding
    old, new = large.state_dict(), {}
    signals = [large.embedding(batch).relu() for batch in inputs]
    kept, rebuild = _choose(signals, small.embedding, _readers(old, 0))
    for part in ("weight", "bias"):
        new[f"embedding.{part}"] = old[f"embedding.{part}"][kept]

    cells = large.lstm.hidden_size
    for layer in range(small.layers):
        signals = _through(old, layer, signals)
        readers, rebuilds = _readers(old, layer + 1).chunk(2, 1), []
        for way, name in enumerate([f"l{layer}", f"l{layer}_reverse"]):
            recurrent = old[f"lstm.weight_hh_{name}"]
            own = [signal.chunk(2, -1)[way] for signal in signals]
            kept, own_rebuild = _choose(own, small.cells, torch.cat([readers[way], recurrent]))
            rows = (kept + cells * torch.arange(GATES)[:, None]).flatten()
            new[f"lstm.weight_ih_{name}"] = old[f"lstm.weight_ih_{name}"][rows] @ rebuild
            new[f"lstm.weight_hh_{name}"] = recurrent[rows] @ own_rebuild
            for bias in ("bias_ih", "bias_hh"):
                new[f"lstm.{bias}_{name}"] = old[f"lstm.{bias}_{name}"][rows]
            rebuilds.append(own_rebuild)
        rebuild = torch.block_diag(*rebuilds)  # type: ignore[no-untyped-call]
    new["head.weight"], new["head.bias"] = old["head.weight"] @ rebuild, old["head.bias"]
    return new


def _readers(weights: dict[str, Tensor], layer: int) -> Tensor:
    """The weights that read this layer's input. After the last layer comes the head."""
    names = [name for name in weights if name.startswith(f"lstm.weight_ih_l{layer}")]
    return torch.cat([weights[name] for name in names or ["head.weight"]])


def _through(weights: dict[str, Tensor], layer: int, signals: list[Tensor]) -> list[Tensor]:
    cells = weights["lstm.weight_hh_l0"].shape[1]
    alone = nn.LSTM(signals[0].shape[-1], cells, batch_first=True, bidirectional=True)
    names = alone.state_dict()
    alone.load_state_dict({n: weights["lstm." + n.replace("l0", f"l{layer}")] for n in names})
    return [alone(signal)[0] for signal in signals]


def _choose(signals: list[Tensor], count: int, readers: Tensor) -> tuple[Tensor, Tensor]:
    """The units to keep, and the matrix that best rebuilds all units from them.

    One by one, it drops the unit whose readers lose the least when the others stand in for it.
    """
    rows = torch.cat([signal.flatten(0, 1) for signal in signals]).double()
    moments = rows.T @ rows / len(rows) + RIDGE * torch.eye(rows.shape[1])
    kept = torch.arange(rows.shape[1])
    while True:
        inverse = moments[kept][:, kept].inverse()
        rebuild = (moments[:, kept] @ inverse).float()
        if len(kept) == count:
            return kept, rebuild
        losses = (readers @ rebuild).square().sum(0) / inverse.diagonal()
        kept = kept[kept != kept[losses.argmin()]]
