"""Forecasts of a bearing's entropy: a trend recogniser, and an LSTM for each trend."""
