"""One trend's LSTM."""

from torch import Tensor, nn


class TrendLstm(nn.Module):
    def __init__(self, layers: int, units: int, outputs: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(1, units, layers, batch_first=True)
        self.head = nn.Linear(units, outputs)

    def forward(self, past: Tensor) -> Tensor:
        """(batch, lags) to (batch, outputs)."""
        hidden, _ = self.lstm(past.unsqueeze(-1))
        future: Tensor = self.head(hidden[:, -1])
        return future
