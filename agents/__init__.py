"""Seats at the table, and the gateway to the models behind them."""
