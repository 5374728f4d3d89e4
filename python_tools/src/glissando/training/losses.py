"""CTC teaches the network to spell. The ranking loss then teaches it what decides between words."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from glissando.training.batches import Batch
from glissando.training.recipe import Ranking
from glissando.training.rivals import Rivals


def ctc_costs(scores: Tensor, spellings: Sequence[Sequence[int]]) -> Tensor:
    """-log p(keys | ink) for each ink, or 0 where it has too few frames for them."""
    inks, frames, columns = scores.shape
    return functional.ctc_loss(
        scores.transpose(0, 1),
        torch.tensor([key for keys in spellings for key in keys], device=scores.device),
        torch.full((inks,), frames),
        torch.tensor([len(keys) for keys in spellings]),
        blank=columns - 1,
        reduction="none",
        zero_infinity=True,
    )


def distillation_loss(scores: Tensor, taught: Tensor) -> Tensor:
    """How far the scores are from a teacher's, summed over an ink's frames."""
    return functional.kl_div(scores, taught, reduction="batchmean", log_target=True)


def ranking_loss(scores: Tensor, batch: Batch, rivals: Rivals, settings: Ranking) -> Tensor:
    """-log of the right word's share among those that the search offers, with a little CTC."""
    probabilities = scores.detach().exp().nan_to_num().clamp(max=1).cpu().numpy()
    contests = [
        rivals.contest(*ink, settings.rivals)
        for ink in zip(batch.layouts, batch.targets, probabilities, strict=True)
    ]
    contenders = [contender for contest in contests for contender in contest]
    places = [(ink, place) for ink, contest in enumerate(contests) for place in range(len(contest))]
    ink, place = torch.tensor(places, device=scores.device).T

    # Not scores[ink], whose gradient threads add up in any order.
    costs = ctc_costs(scores.index_select(0, ink), [contender.keys for contender in contenders])
    totals = scores.new_full((len(contests), settings.rivals + 1), -math.inf)
    totals[ink, place] = scores.new_tensor([contender.prior for contender in contenders]) - costs
    shares = (settings.sharpness * totals).softmax(1)[:, 0]
    return settings.ctc_weight * costs[place == 0].mean() - (shares + settings.floor).log().mean()
