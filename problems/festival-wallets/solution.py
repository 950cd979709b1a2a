"""Keep a hash map from each name to a wallet. Guard clauses test each way to fail before anything
changes, so there is never anything to undo.

O(1) expected time for each call; O(n) memory for n wallets.
"""

from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Wallet:
    balance: int = 0


class Bank:
    """Named wallets that hold tokens. A call that fails changes nothing.
    One bank is made, and then gets the calls in order.
    """

    def __init__(self) -> None:
        """A bank with no wallets."""
        self.wallets: dict[str, Wallet] = {}

    def open(self, name: str) -> bool:
        """Opens a wallet with a balance of 0. Returns false if a wallet already has
        this name.
        """
        if self._wallet(name) is not None:
            return False
        self.wallets[name] = Wallet()
        return True

    def deposit(self, name: str, amount: int) -> int | None:
        """Adds `amount` and returns the new balance, or `None` if there is no such
        wallet.
        """
        wallet = self._wallet(name)
        if wallet is None:
            return None
        wallet.balance += amount
        return wallet.balance

    def withdraw(self, name: str, amount: int) -> int | None:
        """Takes out `amount` and returns the new balance, or `None` if there is no such
        wallet or it holds less than `amount`.
        """
        wallet = self._wallet(name)
        if wallet is None or wallet.balance < amount:
            return None
        wallet.balance -= amount
        return wallet.balance

    def balance(self, name: str) -> int | None:
        """The tokens in the wallet, or `None` if there is no such wallet."""
        wallet = self._wallet(name)
        return None if wallet is None else wallet.balance

    def _wallet(self, name: str) -> Wallet | None:
        """The wallet with this name, if there is one."""
        return self.wallets.get(name)
