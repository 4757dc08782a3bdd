"""A tournament's result: what it shows, how sure that is, and why any turn was lost."""

from collections import defaultdict
from dataclasses import dataclass
from html import escape
from statistics import fmean

from wordgames.phrases import counted
from wordgames.show.board.lead_plot import lead_plot
from wordgames.show.drawing.svg import Picture
from wordgames.solvers.arena.margins import FEWEST_DEALS, Lead, by_deal, lead_of
from wordgames.solvers.arena.matches import Played

REASONS_SHOWN = 3


@dataclass(frozen=True, repr=False)
class Standings:
    names: tuple[str, str]
    games: tuple[Played, ...]
    planned: int

    @property
    def margins(self) -> list[int]:
        """For each game, the first bot's score less the second's."""
        return [game.margin for game in self.games]

    @property
    def wins(self) -> tuple[int, int]:
        return sum(m > 0 for m in self.margins), sum(m < 0 for m in self.margins)

    @property
    def lead(self) -> Lead | None:
        return lead_of(by_deal(self.margins))

    def verdict(self) -> str:
        if len(self.games) < self.planned:
            return f"It ended after {len(self.games)} games, as a bot kept losing its turns."
        if self.lead is None:
            return (
                f"That is too few games to tell skill from luck: play {2 * FEWEST_DEALS} or more."
            )
        if not any(by_deal(self.margins)):
            return "They came out exactly level on every deal."
        average, low, high = self.lead
        first, second = self.names
        found = (
            f"The margin of {first} over {second} averaged {average:+.1f} points a game "
            f"(95% interval: {low:+.1f} to {high:+.1f})."
        )
        if low <= 0 <= high:
            return f"{found} The interval includes 0, so these games cannot tell which is better."
        side, ahead = ("above", first) if low > 0 else ("below", second)
        return f"{found} The whole interval is {side} 0, so {ahead}'s lead is unlikely to be luck."

    def lines(self) -> list[str]:
        first, second = (
            f"{name} won {self.wins[bot]}, scoring {self._average(bot):.0f} on average"
            for bot, name in enumerate(self.names)
        )
        draws = len(self.games) - sum(self.wins)
        drawn = f", with {counted(draws, 'draw')}" if draws else ""
        tally = f"Of {len(self.games)} games, {first}, and {second}{drawn}."
        return [tally, self.verdict(), *self._lost_turns(0), *self._lost_turns(1)]

    def _average(self, bot: int) -> float:
        return fmean(game.scores[bot] for game in self.games)

    def _lost_turns(self, bot: int) -> list[str]:
        by_kind = defaultdict(list)
        for game in self.games:
            for turn in game.lost_turns:
                if turn.bot == bot:
                    by_kind[turn.kind].append(turn.reason)
        name, lines = self.names[bot], []
        commonest = sorted(by_kind.values(), key=len, reverse=True)
        for reasons in commonest[:REASONS_SHOWN]:
            alike = "." if len(set(reasons)) == 1 else " like this one."
            lines.append(f"{name} lost {counted(len(reasons), 'turn')}{alike} {reasons[0]}")
        if others := sum(map(len, commonest[REASONS_SHOWN:])):
            lines.append(f"{name} lost {counted(others, 'more turn')}, for other reasons.")
        return lines

    def picture(self) -> Picture:
        return lead_plot(by_deal(self.margins), self.names)

    def _repr_html_(self) -> str:
        words = "".join(f"<p>{escape(line)}</p>" for line in self.lines())
        plot = self.picture().image() if self.lead else ""
        return f'<div class="tex2jax_ignore mathjax_ignore">{words}</div>{plot}'

    def __repr__(self) -> str:
        return "\n".join(self.lines())
