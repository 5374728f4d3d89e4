"""An LSTM whose gates also look at the cell (Gers and Schmidhuber), which torch lacks."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional


class PeepholeLSTM(nn.LSTM):
    """It has `nn.LSTM`'s weights, and for each direction of each layer a `peepholes_…`.

    Those have a row each for the input, forget and output gates. Batches come first.
    """

    def __init__(self, *sizes: int, **options: Any) -> None:
        super().__init__(*sizes, **options)
        self._directions = ("", "_reverse")[: 1 + self.bidirectional]
        for layer in range(self.num_layers):
            for direction in self._directions:
                peepholes = nn.Parameter(torch.zeros(3, self.hidden_size))
                self.register_parameter(f"peepholes_l{layer}{direction}", peepholes)

    def forward(self, hidden: Tensor) -> tuple[Tensor, None]:  # type: ignore[override]
        if hidden.ndim == 2:  # one ink
            return self.forward(hidden[None])[0][0], None
        for layer in range(self.num_layers):
            hidden = functional.dropout(hidden, self.dropout, self.training and layer > 0)
            sources = [hidden, hidden.flip(1)][: len(self._directions)]
            forward, *backward = self._layer(layer, torch.stack(sources))
            hidden = torch.cat([forward, *(one.flip(1) for one in backward)], -1)
        return hidden, None

    def _layer(self, layer: int, sources: Tensor) -> Tensor:
        """(direction, ink, frame, width) in and out: the directions take their steps together."""

        def weights(name: str) -> Tensor:
            return torch.stack([getattr(self, f"{name}_l{layer}{way}") for way in self._directions])

        bias = (weights("bias_ih") + weights("bias_hh"))[:, None, None]
        driven = torch.einsum("dntw,dgw->dntg", sources, weights("weight_ih")) + bias
        recurrent = weights("weight_hh").mT
        to_input, to_forget, to_output = weights("peepholes")[:, None].unbind(2)
        cell = output = sources.new_zeros(*sources.shape[:2], self.hidden_size)
        outputs = []
        for drive in driven.unbind(2):
            admit, forget, news, emit = drive.baddbmm(output, recurrent).chunk(4, -1)
            kept = forget.addcmul(to_forget, cell).sigmoid() * cell
            cell = kept.addcmul(admit.addcmul(to_input, cell).sigmoid(), news.tanh())
            output = emit.addcmul(to_output, cell).sigmoid() * cell.tanh()
            outputs.append(output)
        return torch.stack(outputs, 2)
