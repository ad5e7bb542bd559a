"""Two stacked LSTMs, and a dense head for each component."""

from typing import Literal

from torch import Tensor, nn

from tailwatch_models.classification.network import StateNetwork

Readout = Literal["all", "last"]


class StackedLstm(StateNetwork):
    cell: type[nn.LSTM] | type[nn.RNN] = nn.LSTM

    def __init__(
        self, channels: int, points: int, sizes: tuple[int, ...], *, widths: tuple[int, int], readout: Readout
    ) -> None:
        super().__init__()
        self.readout = readout
        self.first = self.cell(channels, widths[0])
        self.second = self.cell(*widths)
        read = points if readout == "all" else 1
        self.heads = nn.ModuleList(nn.Linear(read * widths[1], size) for size in sizes)

    def forward(self, curves: Tensor) -> list[Tensor]:
        steps = curves.permute(2, 0, 1)  # (steps, batch, channels)
        states = self.second(self.first(steps)[0])[0]  # (steps, batch, second width)
        summary = states.transpose(0, 1).flatten(1) if self.readout == "all" else states[-1]
        return [head(summary) for head in self.heads]
