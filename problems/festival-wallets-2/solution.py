"""Validate, then change: once both wallets are checked, only the withdrawal can fail, and it is the
first change. Both rankings share one helper, which sorts by a compound key.

O(n log n) time for a ranking, O(1) expected for the other calls; O(n) memory for n wallets.
"""

from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Wallet:
    balance: int = 0
    earnings: int = 0


def ranking(numbers: dict[str, int], limit: int) -> list[str]:
    """The first `limit` items as `name=number`: the greatest number first, then by name."""
    names = sorted(numbers, key=lambda name: (-numbers[name], name))
    return [f"{name}={numbers[name]}" for name in names[:limit]]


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

    def transfer(self, payer: str, payee: str, amount: int) -> bool:
        """Moves `amount` from `payer` to `payee`. Returns whether it did."""
        if not self._are_two_wallets(payer, payee) or self.withdraw(payer, amount) is None:
            return False
        wallet = self.wallets[payee]
        wallet.balance += amount
        wallet.earnings += amount
        return True

    def richest(self, limit: int) -> list[str]:
        """The first `limit` wallets by balance."""
        return ranking({name: wallet.balance for name, wallet in self.wallets.items()}, limit)

    def top_earners(self, limit: int) -> list[str]:
        """The first `limit` wallets by earnings, without those that have none."""
        earnings = {name: wallet.earnings for name, wallet in self.wallets.items()}
        return ranking({name: earned for name, earned in earnings.items() if earned > 0}, limit)

    def _wallet(self, name: str) -> Wallet | None:
        """The wallet with this name, if there is one."""
        return self.wallets.get(name)

    def _are_two_wallets(self, first: str, second: str) -> bool:
        """Whether both wallets exist and are not the same."""
        one, other = self._wallet(first), self._wallet(second)
        return one is not None and other is not None and one is not other
