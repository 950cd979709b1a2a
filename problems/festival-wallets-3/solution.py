"""Discrete-event simulation: keep every payment that is left in one list. `advance` sorts the due
ones by time and plan, and calls `transfer` for each, so the rules stay in one place.

O(q log q) time for the slowest call; O(q) memory, where q is the number of calls so far.
"""

from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Wallet:
    balance: int = 0
    earnings: int = 0


@dataclass
class Payment:
    due: int
    plan: int
    payer: str
    payee: str
    amount: int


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
        self.payments: list[Payment] = []
        self.next_plan = 0
        self.now = 0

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

    def schedule(self, payer: str, payee: str, amount: int, period: int, times: int) -> int | None:
        """Plans `times` payments, one every `period` minutes. Returns the plan's id, or `None`
        if a wallet is missing or the two are the same.
        """
        if not self._are_two_wallets(payer, payee):
            return None
        plan = self.next_plan
        self.next_plan += 1
        for turn in range(1, times + 1):
            self.payments.append(Payment(self.now + turn * period, plan, payer, payee, amount))
        return plan

    def cancel(self, id: int) -> bool:
        """Drops the payments that the plan has left. Returns whether it had any."""
        before = len(self.payments)
        self.payments = [payment for payment in self.payments if payment.plan != id]
        return len(self.payments) < before

    def planned(self, name: str) -> int | None:
        """What the wallet still has to pay, or `None` if there is no such wallet."""
        wallet = self._wallet(name)
        if wallet is None:
            return None
        return sum(
            payment.amount for payment in self.payments if self._wallet(payment.payer) is wallet
        )

    def advance(self, minutes: int) -> int:
        """Moves the clock, and tries the payments that are due. Returns how many succeeded."""
        self.now += minutes
        due = [payment for payment in self.payments if payment.due <= self.now]
        self.payments = [payment for payment in self.payments if payment.due > self.now]
        succeeded = 0
        for payment in sorted(due, key=lambda payment: (payment.due, payment.plan)):
            if self.transfer(payment.payer, payment.payee, payment.amount):
                succeeded += 1
        return succeeded

    def _wallet(self, name: str) -> Wallet | None:
        """The wallet with this name, if there is one."""
        return self.wallets.get(name)

    def _are_two_wallets(self, first: str, second: str) -> bool:
        """Whether both wallets exist and are not the same."""
        one, other = self._wallet(first), self._wallet(second)
        return one is not None and other is not None and one is not other
