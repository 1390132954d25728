"""What is written in the file must hold; what is inherited and no longer holds gives way."""

from dataclasses import dataclass, field, replace

from rulegen.problems import Problem, RulesError, Value
from rulegen.ruleset.examples.model import Example
from rulegen.ruleset.model import Ruleset, Variant
from rulegen.verification.cautions import cautions
from rulegen.verification.changes import changed_options
from rulegen.verification.counts import checked_count
from rulegen.verification.example_search import find_example
from rulegen.verification.named_players import is_for_other_players, rename_in_count, rename_in_replay
from rulegen.verification.records import Count, Replay
from rulegen.verification.refusals import can_be_printed, is_searched, refusals
from rulegen.verification.replay import replay
from rulegen.verification.verified import Verified


@dataclass
class _Findings:
    replays: list[Replay] = field(default_factory=list)
    counts: list[Count] = field(default_factory=list)
    variants: list[tuple[Variant, Verified]] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    notices: list[Problem] = field(default_factory=list)
    lost_a_replay: bool = False


def verify(ruleset: Ruleset) -> Verified:
    """Check the rules, the examples and the variants. Raises `RulesError` with all that is wrong."""
    errors = _examine(ruleset.as_written).errors if ruleset.as_written else []
    findings = _examine(ruleset)
    if errors or findings.errors:
        raise RulesError(*(errors or findings.errors))

    _leave_out_overruled(ruleset, findings)
    if "examples" not in ruleset.hide and (found := _missing_example(ruleset, findings)):
        findings.replays.insert(0, found)
        findings.notices.append(_notice("found_example"))
    if ruleset.rules.points and "points" not in ruleset.setup.options_that_matter:
        findings.notices.append(replace(_notice("points_unused"), place=ruleset.places.get("points")))
    if ruleset.is_class:
        sizes = tuple(map(len, ruleset.tables))
        findings.notices.append(_notice("tables", names=len(ruleset.names), tables=len(sizes), sizes=sizes))

    parent = None
    if ruleset.parent and can_be_printed(ruleset.parent):
        parent = Verified(replace(ruleset.parent, names=ruleset.names))  # to compare the two at one table
    elif ruleset.parent:
        findings.notices.append(_notice("parent_refused"))
    return Verified(
        ruleset,
        tuple(findings.replays),
        tuple(findings.counts),
        tuple(findings.variants),
        parent,
        warnings=(*ruleset.warnings, *cautions(ruleset)),
        notices=(*ruleset.notices, *findings.notices),
        summary=_summary(ruleset, findings),
    )


def _examine(ruleset: Ruleset) -> _Findings:
    findings = _Findings(errors=list(refusals(ruleset)))
    if not findings.errors:
        _examine_examples(ruleset, findings)
        for variant in ruleset.variants:
            _examine_variant(ruleset, variant, findings)
    return findings


def _examine_examples(ruleset: Ruleset, findings: _Findings) -> None:
    for example in ruleset.examples:
        try:
            (_examine_replay if example.hands else _examine_count)(ruleset, example, findings)
        except RulesError as error:
            if example.inherited:
                findings.lost_a_replay |= bool(example.hands)
                findings.notices.append(replace(_notice("example_gave_way"), place=example.place))
            else:
                findings.errors += error.problems


def _examine_replay(ruleset: Ruleset, example: Example, findings: _Findings) -> None:
    played = replay(ruleset, example)
    if shown := rename_in_replay(ruleset, played) if is_for_other_players(ruleset, example) else played:
        findings.replays.append(shown)
    else:
        findings.lost_a_replay = True


def _examine_count(ruleset: Ruleset, example: Example, findings: _Findings) -> None:
    count = checked_count(ruleset, example)
    # An inherited count was written to show a sum and a winner, and teaches nothing without them or the head start.
    is_whole = count.total and count.winners and bool(count.head_starts) == bool(ruleset.rules.head_start)
    shown = rename_in_count(ruleset, count) if is_for_other_players(ruleset, example) else count
    if shown and (is_whole or not example.inherited):
        findings.counts.append(shown)


def _leave_out_overruled(ruleset: Ruleset, findings: _Findings) -> None:
    relied_on = {rule for each in findings.replays for rule in each.rests_on if not ruleset.holds(rule)}
    if relied_on:
        as_written = (each for note in ruleset.notes if note.replaces for each in note.about if each in relied_on)
        findings.notices.append(_notice("example_overruled", topics=tuple(dict.fromkeys(as_written))))
        findings.lost_a_replay = True
    findings.replays = [each for each in findings.replays if ruleset.holds(*each.rests_on)]
    findings.counts = [each for each in findings.counts if ruleset.holds(*each.rests_on)]


def _missing_example(ruleset: Ruleset, findings: _Findings) -> Replay | None:
    """One in place of an example that gave way, or one with a joker where the inherited ones show none."""
    if findings.lost_a_replay or not findings.replays:
        return find_example(ruleset)
    shows_a_joker = any("jokers" in each.rests_on for each in findings.replays)
    if ruleset.rules.jokers and not shows_a_joker and all(example.inherited for example in ruleset.examples):
        found = find_example(ruleset)
        return found if found and "jokers" in found.rests_on else None
    return None


def _examine_variant(ruleset: Ruleset, variant: Variant, findings: _Findings) -> None:
    varied = replace(
        ruleset, rules=variant.rules, players=variant.players, examples=variant.examples or (), variants=(), places={}
    )
    if not variant.inherited:
        errors = _examine(varied).errors
        findings.errors += [_in_variant(variant, problem) for problem in errors]
    elif not can_be_printed(varied):
        findings.notices.append(_notice("variant_refused", name=variant.name))
        return
    elif varied.players == ruleset.players and not changed_options(ruleset, varied):
        findings.notices.append(_notice("variant_changes_nothing", name=variant.name))
        return
    findings.variants.append((variant, Verified(varied)))


def _in_variant(variant: Variant, problem: Problem) -> Problem:
    place = problem.place if problem.place and problem.place.line else variant.place
    return Problem("verifying.in_variant", {"name": variant.name, "problem": problem}, place, cures=problem.cures)


def _notice(kind: str, /, **values: Value) -> Problem:
    return Problem(f"verifying.notice.{kind}", values)


def _summary(ruleset: Ruleset, findings: _Findings) -> tuple[Problem, ...]:
    checked = {"replays": len(findings.replays), "counts": len(findings.counts), "variants": len(findings.variants)}
    asks = Problem("verifying.summary.asks", {"n": sum(len(each.moves) for each in findings.replays)})
    return (
        Problem(f"verifying.summary.{'can_end' if is_searched(ruleset) else 'not_searched'}"),
        *(Problem(f"verifying.summary.{kind}", {"n": count, "asks": asks}) for kind, count in checked.items() if count),
    )
