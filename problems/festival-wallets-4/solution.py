"""Indirection: every name leads to a main name, and that to a wallet. Payments keep the names that
they were given. Earnings are computed from the transfers received, since a merge changes which of
them count.

O(q log q) time for the slowest call; O(q) memory, where q is the number of calls so far.
"""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass
class Wallet:
    balance: int = 0
    # The payer and the amount of each transfer to this wallet.
    received: list[tuple[str, int]] = field(default_factory=list)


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
        self.main_names: dict[str, str] = {}
        self.wallets: dict[str, Wallet] = {}  # By main name.
        self.payments: list[Payment] = []
        self.next_plan = 0
        self.now = 0

    def open(self, name: str) -> bool:
        """Opens a wallet with a balance of 0. Returns false if a wallet already has
        this name.
        """
        if self._wallet(name) is not None:
            return False
        self.main_names[name] = name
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
        wallet = self.wallets[self.main_names[payee]]
        wallet.balance += amount
        wallet.received.append((payer, amount))
        return True

    def richest(self, limit: int) -> list[str]:
        """The first `limit` wallets by balance."""
        return ranking({name: wallet.balance for name, wallet in self.wallets.items()}, limit)

    def top_earners(self, limit: int) -> list[str]:
        """The first `limit` wallets by earnings, without those that have none."""
        earnings = {name: self._earnings(name) for name in self.wallets}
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

    def merge(self, source: str, target: str) -> bool:
        """Joins the wallet of `source` into the wallet of `target`. Returns whether it did."""
        if not self._are_two_wallets(source, target):
            return False
        source, target = self.main_names[source], self.main_names[target]
        old, kept = self.wallets.pop(source), self.wallets[target]
        kept.balance += old.balance
        kept.received += old.received
        for name, main_name in self.main_names.items():
            if main_name == source:
                self.main_names[name] = target
        self.payments = [
            payment
            for payment in self.payments
            if self._are_two_wallets(payment.payer, payment.payee)
        ]
        return True

    def _earnings(self, main_name: str) -> int:
        """The sum of the transfers to this wallet whose payer is still another wallet."""
        received = self.wallets[main_name].received
        return sum(amount for payer, amount in received if self._are_two_wallets(payer, main_name))

    def _wallet(self, name: str) -> Wallet | None:
        """The wallet with this name, if there is one."""
        main_name = self.main_names.get(name)
        return None if main_name is None else self.wallets[main_name]

    def _are_two_wallets(self, first: str, second: str) -> bool:
        """Whether both wallets exist and are not the same."""
        one, other = self._wallet(first), self._wallet(second)
        return one is not None and other is not None and one is not other
