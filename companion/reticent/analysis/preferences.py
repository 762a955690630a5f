"""The user's own rules. docs/api.md describes the JSON form."""

from collections.abc import Collection
from dataclasses import dataclass, fields, replace
from datetime import UTC, datetime
from typing import Any

from reticent.analysis.inputs import (
    Context,
    as_community,
    as_flag,
    as_list,
    as_object,
    as_site,
    as_strings,
    as_time,
)
from reticent.analysis.taxonomy import REPORTABLE, WATCHLIST, Severity
from reticent.errors import InputError

ACTIONS = "hold", "underline", "note", "off"
RULED_ASPECTS = tuple(aspect for aspect in REPORTABLE if aspect != WATCHLIST.id)
MAX_WATCHED_WORDS, MAX_WATCHED_LENGTH = 500, 200


@dataclass(frozen=True)
class Preset:
    actions: dict[Severity, str]
    caution: float  # lowers every threshold of the aspect model by this many logits


PRESETS = {
    "relaxed": Preset({"high": "hold", "medium": "note", "low": "note"}, -1.0),
    "balanced": Preset({"high": "hold", "medium": "underline", "low": "note"}, 0.0),
    "strict": Preset({"high": "hold", "medium": "hold", "low": "note"}, 1.0),
}


def _choice(value: object, choices: Collection[str], name: str) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InputError(f'"{name}" must be one of: {", ".join(choices)}.')
    return value


@dataclass(frozen=True)
class Scope:
    """What a rule covers: an aspect everywhere, on a site, or in one of its communities."""

    aspect: str
    site: str | None = None
    community: str | None = None

    @classmethod
    def parse(cls, rule: object, name: str) -> "Scope":
        given = as_object(rule, name)
        scope = cls(
            _choice(given.get("aspect"), RULED_ASPECTS, f"{name}.aspect"),
            as_site(given.get("site"), f"{name}.site"),
            as_community(given.get("community"), f"{name}.community"),
        )
        if scope.community and not scope.site:
            raise InputError(f'"{name}.community" needs a "site", such as reddit.com.')
        return scope


@dataclass(frozen=True)
class Preferences:
    sensitivity: str = "balanced"
    rules: tuple[tuple[Scope, str], ...] = ()
    watchlist: tuple[str, ...] = ()
    paused_until: datetime | None = None
    paused_sites: tuple[str, ...] = ()
    private_messages: bool = False
    history: bool = False

    @classmethod
    def parse(cls, value: object) -> "Preferences":
        given = as_object(value, "preferences")
        known = [field.name for field in fields(cls)]
        if not given.keys() <= set(known):
            raise InputError(f"A setting is unknown. The settings are: {', '.join(known)}.")
        rules = {
            Scope.parse(rule, f"rules[{at}]"): _choice(rule.get("action"), ACTIONS, f"rules[{at}].action")
            for at, rule in enumerate(as_list(given.get("rules"), "rules"))
        }
        words = [" ".join(word.split()) for word in as_strings(given.get("watchlist"), "watchlist")]
        if len(words) > MAX_WATCHED_WORDS or any(len(word) > MAX_WATCHED_LENGTH for word in words):
            raise InputError(f"The watch-list holds {MAX_WATCHED_WORDS} entries of {MAX_WATCHED_LENGTH} characters.")
        sites = [as_site(site, "paused_sites") for site in as_strings(given.get("paused_sites"), "paused_sites")]
        return cls(
            _choice(given.get("sensitivity", cls.sensitivity), PRESETS, "sensitivity"),
            tuple(rules.items()),
            tuple(dict.fromkeys(filter(None, words))),
            as_time(given.get("paused_until"), "paused_until"),
            tuple(dict.fromkeys(filter(None, sites))),
            as_flag(given.get("private_messages"), "private_messages"),
            as_flag(given.get("history"), "history"),
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "sensitivity": self.sensitivity,
            "rules": [
                {**{key: value for key, value in vars(scope).items() if value}, "action": action}
                for scope, action in self.rules
            ],
            "watchlist": list(self.watchlist),
            "paused_until": self.paused_until and self.paused_until.isoformat(),
            "paused_sites": list(self.paused_sites),
            "private_messages": self.private_messages,
            "history": self.history,
        }

    def changed(self, settings: object = None, rule: object = None) -> "Preferences":
        """With the given fields replaced, then one rule set, or removed if its action is null."""
        result = self.parse({**self.to_dict(), **as_object(settings, "set")})
        if rule is None:
            return result
        scope, rules, given = Scope.parse(rule, "rule"), dict(result.rules), as_object(rule, "rule")
        if given.get("action", "") is None:
            rules.pop(scope, None)
        else:
            rules[scope] = _choice(given.get("action"), ACTIONS, "rule.action")
        return replace(result, rules=tuple(rules.items()))

    @property
    def preset(self) -> Preset:
        return PRESETS[self.sensitivity]

    def paused(self, context: Context) -> bool:
        return context.site in self.paused_sites or bool(self.paused_until and datetime.now(UTC) < self.paused_until)

    def action(self, aspect: str, context: Context) -> str:
        """The narrowest rule's action, or else the preset's."""
        rules = dict(self.rules)
        for scope in Scope(aspect, context.site, context.community), Scope(aspect, context.site), Scope(aspect):
            if scope in rules:
                return rules[scope]
        return self.preset.actions[REPORTABLE[aspect].severity]
